"""Sprites, and the colours of the palette."""

import re
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from data.png_files import png_size
from data.schema.fields import Asset, Model, Swatches

LARGEST_SIDE = 256
MOST_FRAMES = 16
MOST_CLIPS = 32
MOST_CLIP_FRAMES = 64


def _pattern_validator(pattern: str, advice: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f'must be {advice}, not "{text[:20]}"')
        return text

    return AfterValidator(check)


Ink = Annotated[str, _pattern_validator(r"[^.\s]", 'named by one character other than "."')]
"""The character that names a colour of the palette."""
Hex = Annotated[str, _pattern_validator(r"#([0-9a-fA-F]{2}){3,4}", 'a colour such as "#aaddff"')]


def grid_size(grid: str) -> tuple[int, int]:
    rows = grid.split()
    return len(rows[0]), len(rows)


def _check_rectangular(grid: str) -> str:
    rows = grid.split()
    if not rows or max(grid_size(grid)) > LARGEST_SIDE:
        raise ValueError(f"a frame must be 1 to {LARGEST_SIDE} pixels wide and high")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"row {number} has {len(row)} pixels, but row 1 has {len(rows[0])}."
                ' Pad the rows with "." to one width'
            )
    return grid


Grid = Annotated[str, AfterValidator(_check_rectangular), Swatches()]
AnimationName = Annotated[str, Field(min_length=1, max_length=60)]


class AnimationDef(Model):
    """One animation of a hero's, summon's or monster's sprite. It has `frames`, a `row` or a `tag`.
    With none, it is Aseprite's tag of the same name, or for `walk` the sprite's plain frames."""

    frames: Annotated[tuple[Grid, ...], Field(max_length=MOST_CLIP_FRAMES)] = ()
    """One grid for each frame, of the sprite's size. Except in a walk they may all be taller, and
    wider by the same on each side."""
    row: Annotated[int, Field(ge=1, le=MOST_CLIPS)] | None = None
    """Its row of the sprite's sheet, from 1 at the top. Clear frames at the end are left out."""
    tag: AnimationName | None = None
    """Its tag in Aseprite, whose direction, repeats and durations it follows."""
    fps: Annotated[float, Field(ge=0.1, le=60)] | None = None
    """Frames a second. By default 10, or as in Aseprite."""
    loops: bool | None = None
    """At its end it starts again, rather than hold its last frame. By default `stand` and `walk`
    do. `attack` and `flinch` end after one pass either way, as does a monster's `fall`."""

    @model_validator(mode="after")
    def _check_source(self) -> Self:
        if sum(map(bool, (self.frames, self.row, self.tag))) > 1:
            raise ValueError('an animation has only one of "frames", "row" and "tag"')
        return self


class SpriteDef(Model):
    """A picture: a PNG, or text grids in which a character is a palette colour and `.` is clear."""

    frames: Annotated[tuple[Grid, ...], Field(max_length=MOST_FRAMES)] = ()
    """One grid for each frame, all of one size."""
    file: Asset | None = None
    """A PNG in the pack, instead of `frames`."""
    columns: Annotated[int, Field(ge=1, le=MOST_CLIP_FRAMES)] = 1
    """The PNG holds this many frames, side by side."""
    rows: Annotated[int, Field(ge=1, le=MOST_CLIPS)] = 1
    """The PNG holds this many rows of frames, one for each animation."""
    aseprite: Asset | None = None
    """The JSON that Aseprite exported with the PNG, instead of `columns` and `rows`. Each of its
    tags is the animation of that name."""
    animations: Annotated[dict[AnimationName, AnimationDef], Field(max_length=MOST_CLIPS)] = {}
    """By name: `stand`, `walk`, `windup`, `attack`, `flinch`, `fall`, or the id of a skill, for
    the pose in which it is cast. The walk stands in for any that is missing."""
    outline: bool = True
    """A dark outline is added around it."""
    glow: Annotated[str, Field(max_length=64), Swatches()] = ""
    """The palette characters that stay bright in the dark, such as eyes."""

    @model_validator(mode="after")
    def _check_frames(self) -> Self:
        if self.aseprite is not None:
            if self.file is None:
                raise ValueError('"aseprite" needs a "file": the PNG that was exported with it')
            png_size(self.file)
        elif self.file is not None:
            _check_png_size(self.file, self.columns, self.rows)
        elif not self.grids:
            raise ValueError('a sprite needs "frames" or a "file"')
        elif len(sizes := dict.fromkeys(map(grid_size, self.frames))) > 1:
            found = " and ".join(f"{width} × {height}" for width, height in sizes)
            raise ValueError(f"its frames must all be one size, but they are {found}")
        return self

    @property
    def grids(self) -> tuple[str, ...]:
        """Its own frames, then those of its animations."""
        return sum((animation.frames for animation in self.animations.values()), self.frames)

    @property
    def is_animated(self) -> bool:
        """Whether it has more than plain frames."""
        return bool(self.animations or self.aseprite is not None or self.rows > 1)

    def recoloured(self, swap: Mapping[str, str]) -> Self:
        """With some characters of its grids exchanged for others."""
        table = {ord(old): new for old, new in swap.items()}

        def swapped(owner: SpriteDef | AnimationDef) -> dict[str, object]:
            return {"frames": tuple(grid.translate(table) for grid in owner.frames)}

        animations = {key: a.model_copy(update=swapped(a)) for key, a in self.animations.items()}
        rest = {"animations": animations, "glow": self.glow.translate(table)}
        return self.model_copy(update={**swapped(self), **rest})


def _check_png_size(png: bytes, columns: int, rows: int) -> None:
    width, height = png_size(png)
    if width % columns or height % rows or max(width // columns, height // rows) > LARGEST_SIDE:
        count = f"{rows} rows of {columns}" if rows > 1 else columns
        raise ValueError(
            f"its PNG is {width} × {height}, which is not {count} equal frame(s) of at most"
            f" {LARGEST_SIDE} × {LARGEST_SIDE}"
        )
