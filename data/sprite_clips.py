"""Works out a sprite's pixels and timing, from its grids, its sheet or Aseprite's JSON.

A *clip* is one animation, ready to play: its frames in order, and how long each is shown.
"""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from data.aseprite_files import AsepriteFrame, AsepriteTag, read_aseprite
from data.png_files import png_size, read_png
from data.schema.presentation.art import (
    LARGEST_SIDE,
    MOST_CLIP_FRAMES,
    MOST_CLIPS,
    AnimationDef,
    SpriteDef,
    grid_size,
)
from data.suggestions import suggest

STATES = STAND, WALK, WINDUP, ATTACK, FLINCH, FALL = (
    "stand", "walk", "windup", "attack", "flinch", "fall",
)  # fmt: skip
"""The clips that any creature plays. Any other is named after a skill."""
LONGEST_CLIP_SECONDS = 60
_USUAL_FPS = 10
_OTHER_NAMES = {
    "idle": STAND, "run": WALK, "wind_up": WINDUP, "hurt": FLINCH, "death": FALL, "die": FALL,
}  # fmt: skip

Cell = str | tuple[int, int] | AsepriteFrame
"""Where a frame's pixels are: in a grid, at a row and column of a sheet, or where Aseprite says."""


class Clip(NamedTuple):
    cells: Sequence[Cell]
    seconds: tuple[float, ...] = ()
    """For each frame. Empty for a walk that states no speed, which goes at its wearer's usual."""
    loops: bool = True


class ClipError(ValueError):
    """`path` leads from the sprite to the key that is wrong."""

    def __init__(self, message: str, *path: str) -> None:
        super().__init__(message)
        self.path = path


@lru_cache(maxsize=1024)
def clip_name(written: str) -> str:
    """The name of the clip for an animation, a tag or a skill's id, however it is spelt."""
    name = re.sub(r"[\s-]+", "_", written.rpartition(":")[2].strip().lower())
    return _OTHER_NAMES.get(name, name)


def frame_size(sprite: SpriteDef) -> tuple[int, int]:
    """The width and height of its frames. An animation in text may have larger ones."""
    if sprite.aseprite is not None:
        canvas = read_aseprite(sprite.aseprite).frames[0].canvas
        return canvas.w, canvas.h
    if sprite.file is not None:
        width, height = png_size(sprite.file)
        return width // sprite.columns, height // sprite.rows
    return grid_size(sprite.grids[0])


def stored_pixels(sprite: SpriteDef) -> int:
    """How many pixels its PNG has, or else its grids. Nothing is decoded."""
    if sprite.file is not None:
        return math.prod(png_size(sprite.file))
    return sum(math.prod(grid_size(grid)) for grid in sprite.grids)


def clips(sprite: SpriteDef) -> dict[str, Clip]:
    """Its clips by name, of which one is always `WALK`. Raises `ClipError`."""
    tags = _checked_tags(sprite)
    claimed = {animation.tag for animation in sprite.animations.values()}
    found = {
        name: _tag_clip(sprite, tag, name)
        for name, tag in tags.items()
        if name not in {clip_name(written) for written in claimed if written}
    }
    declared: dict[str, str] = {}
    for key, animation in sprite.animations.items():
        name = clip_name(key)
        if declared.setdefault(name, key) != key:
            raise ClipError(f'is the same animation as "{declared[name]}"', "animations", key)
        try:
            found[name] = _declared_clip(sprite, animation, name, tags)
        except ClipError as error:
            raise ClipError(str(error), "animations", key, *error.path) from None
    if WALK not in found:
        found = {WALK: _unnamed_walk(sprite, found), **found}
    _check_limits(found)
    return found


def pixels(sprite: SpriteDef, palette: Mapping[str, str], name: str = WALK) -> NDArray[np.uint8]:
    """A clip's RGBA, of shape (frames, height, width, 4), top row first, with no outline."""
    return np.stack([_cell_pixels(sprite, cell, palette) for cell in clips(sprite)[name].cells])


def centred_pixels(sprite: SpriteDef, palette: Mapping[str, str], name: str) -> NDArray[np.uint8]:
    """As `pixels`, but a taller clip has clear rows below it, so that its feet stay in place when
    it is drawn about the same centre as the walk."""
    frames = pixels(sprite, palette, name)
    taller = frames.shape[1] - frame_size(sprite)[1]
    return np.pad(frames, ((0, 0), (0, taller), (0, 0), (0, 0)))


def glowing(
    sprite: SpriteDef, palette: Mapping[str, str], frames: NDArray[np.uint8]
) -> NDArray[np.bool_]:
    """Which pixels of these frames have a `glow` colour, of shape (frames, height, width)."""
    colours = np.frombuffer(b"".join(_rgba(palette[char]) for char in sprite.glow), np.uint32)
    return np.isin(np.ascontiguousarray(frames).view(np.uint32)[..., 0], colours)


def _checked_tags(sprite: SpriteDef) -> dict[str, AsepriteTag]:
    """Aseprite's tags, by the name of their clip. Of two with one name, the first counts."""
    if sprite.aseprite is None or sprite.file is None:
        return {}
    try:
        sheet = read_aseprite(sprite.aseprite)
        sheet.check_png_size(*png_size(sprite.file))
    except ValueError as error:
        raise ClipError(str(error), "aseprite") from None
    width, height = frame_size(sprite)
    if not 1 <= min(width, height) <= max(width, height) <= LARGEST_SIDE:
        limit = f"a frame must be 1 to {LARGEST_SIDE} pixels wide and high"
        raise ClipError(f"its canvas is {width} × {height}, but {limit}", "aseprite")
    tags: dict[str, AsepriteTag] = {}
    for tag in sheet.meta.tags:
        tags.setdefault(clip_name(tag.name), tag)
    if len(tags) > MOST_CLIPS:
        raise ClipError(f"has more than {MOST_CLIPS} tags, the most that a sprite may", "aseprite")
    return tags


def _tag_clip(sprite: SpriteDef, tag: AsepriteTag | None, name: str) -> Clip:
    """With no tag, it has all the frames."""
    frames = read_aseprite(sprite.aseprite).frames
    cells = [frames[index] for index in tag.play_order()] if tag else frames
    return Clip(cells, tuple(cell.milliseconds / 1000 for cell in cells), name in (STAND, WALK))


def _declared_clip(
    sprite: SpriteDef, animation: AnimationDef, name: str, tags: Mapping[str, AsepriteTag]
) -> Clip:
    tag = clip_name(animation.tag or name)
    if animation.frames:
        clip = Clip(animation.frames)
        _check_grid_sizes(sprite, animation, name)
    elif animation.row:
        if sprite.file is None or sprite.aseprite is not None:
            raise ClipError('needs a sheet: give the sprite "file", "columns" and "rows"', "row")
        if animation.row > sprite.rows:
            raise ClipError(f"is past the sheet's end, as it has rows = {sprite.rows}", "row")
        clip = _row_clip(sprite, animation.row - 1)
    elif tag in tags:
        clip = _tag_clip(sprite, tags[tag], name)
    elif animation.tag or (tags and name != WALK):
        written = [tag.name for tag in tags.values()]
        advice = suggest(animation.tag or name, written) if tags else "Export one with Tags ticked."
        raise ClipError(f'the "aseprite" file has no tag "{animation.tag or name}". {advice}')
    elif name == WALK:
        clip = _unnamed_walk(sprite, {n: _tag_clip(sprite, tag, n) for n, tag in tags.items()})
    else:
        raise ClipError('needs "frames", a "row" or a "tag"')
    seconds = clip.seconds
    if animation.fps or not seconds:
        seconds = (1 / (animation.fps or _USUAL_FPS),) * len(clip.cells)
    loops = name in (STAND, WALK) if animation.loops is None else animation.loops
    return Clip(clip.cells, seconds, loops)


def _check_grid_sizes(sprite: SpriteDef, animation: AnimationDef, name: str) -> None:
    """Any animation but the walk may be larger than its sprite, to make room for a swing."""
    usual, first = frame_size(sprite), grid_size(animation.frames[0])
    wider, taller = first[0] - usual[0], first[1] - usual[1]
    is_roomy = name != WALK and wider >= 0 and taller >= 0 and wider % 2 == 0
    wanted, owner = (first, "the first is") if is_roomy else (usual, "the sprite's are")
    if wrong := set(map(grid_size, animation.frames)) - {wanted}:
        sizes = "{} × {}, but {} {} × {}".format(*min(wrong), owner, *wanted)
        raise ClipError(f"a frame is {sizes}. Make them all one size", "frames")


def _row_clip(sprite: SpriteDef, row: int) -> Clip:
    """A row may be shorter than the sheet, so the clear frames at its end are left out."""
    drawn = [n for n in range(sprite.columns) if _cell_pixels(sprite, (row, n), {})[..., 3].any()]
    if not drawn:
        raise ClipError(f'row {row + 1} of the sheet is empty. Check "rows" and "columns"', "row")
    return Clip([(row, column) for column in range(drawn[-1] + 1)])


def _unnamed_walk(sprite: SpriteDef, others: Mapping[str, Clip]) -> Clip:
    """The walk of a sprite that names none: its plain frames, or else its stand, or its first."""
    if sprite.file is None and sprite.frames:
        return Clip(sprite.frames)
    if sprite.file is not None and sprite.aseprite is None and sprite.rows == 1:
        return Clip([(0, column) for column in range(sprite.columns)])
    if others:
        return (others.get(STAND) or next(iter(others.values())))._replace(loops=True)
    if sprite.aseprite is not None:
        return _tag_clip(sprite, None, WALK)
    if sprite.file is None:
        raise ClipError('needs "frames"')
    return _row_clip(sprite, 0)


def _check_limits(found: Mapping[str, Clip]) -> None:
    for name, clip in found.items():
        if len(clip.cells) > MOST_CLIP_FRAMES or sum(clip.seconds) > LONGEST_CLIP_SECONDS:
            raise ClipError(
                f'its "{name[:40]}" plays {len(clip.cells)} frames in {sum(clip.seconds):.3g} s,'
                f" but the limits are {MOST_CLIP_FRAMES} frames and {LONGEST_CLIP_SECONDS} s"
            )


def _cell_pixels(sprite: SpriteDef, cell: Cell, palette: Mapping[str, str]) -> NDArray[np.uint8]:
    if isinstance(cell, str):
        chars = "".join(cell.split())
        colours = {char: _rgba(palette[char]) for char in set(chars) - {"."}} | {".": bytes(4)}
        data = b"".join(map(colours.__getitem__, chars))
        return np.frombuffer(data, np.uint8).reshape(-1, grid_size(cell)[0], 4)
    sheet = read_png(sprite.file)
    if isinstance(cell, AsepriteFrame):
        return cell.cut_from(sheet)
    (row, column), (width, height) = cell, frame_size(sprite)
    return sheet[row * height : (row + 1) * height, column * width : (column + 1) * width]


def _rgba(colour: str) -> bytes:
    return bytes.fromhex(colour[1:].ljust(8, "f"))
