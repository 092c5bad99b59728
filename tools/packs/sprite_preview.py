"""Shows a sprite's animations as the game has read them: as text, and as a picture."""

from collections.abc import Iterator, Mapping

import numpy as np
from PIL import Image, ImageDraw

from data import sprite_clips
from data.schema.presentation.art import SpriteDef
from game.ui.art import OUTLINE_COLOUR, outlined

_BACKGROUND, _CELL, _TEXT = "#252340", "#3d4063", "#fffbee"
_GROUND = "#5d6048"
"""Like the lit field, on which both a dark outline and a pale glow show."""
_MARGIN, _LINE = 8, 20
_CELL_PIXELS = 96
"""Frames are enlarged to about this size."""
_FRAMES_IN_A_LINE = 12
_SHEET_WIDTH = 1600


def clip_summaries(sprite: SpriteDef) -> Iterator[str]:
    for name, clip in sprite_clips.clips(sprite).items():
        length = f" in {sum(clip.seconds):.3g} s" if clip.seconds else ""
        yield f"{name}: {len(clip.cells)} frame(s){length}, {'loops' if clip.loops else 'once'}"


def contact_sheet(sprite: SpriteDef, palette: Mapping[str, str]) -> Image.Image:
    """Each animation's frames in the order of play, under its summary."""
    clips = sprite_clips.clips(sprite)
    frames = {name: sprite_clips.pixels(sprite, palette, name) for name in clips}
    size = [max(clip.shape[axis] for clip in frames.values()) for axis in (2, 1)]
    zoom = max(1, _CELL_PIXELS // max(size))
    width, height = (side * zoom for side in size)
    across = min(_FRAMES_IN_A_LINE, max(len(clip.cells) for clip in clips.values()))
    lines = [-(-len(clip.cells) // across) for clip in clips.values()]
    step_x, step_y = width + _MARGIN, height + _MARGIN
    whole = max(320, across * step_x + _MARGIN), sum(lines) * step_y + len(clips) * _LINE + _MARGIN
    sheet, top = Image.new("RGB", whole, _BACKGROUND), _MARGIN
    for name, summary, count in zip(clips, clip_summaries(sprite), lines, strict=True):
        ImageDraw.Draw(sheet).text((_MARGIN, top), summary, _TEXT, font_size=14)
        for index, pixels in enumerate(frames[name]):
            frame = Image.fromarray(pixels.repeat(zoom, 0).repeat(zoom, 1))
            corner = _MARGIN + index % across * step_x, top + _LINE + index // across * step_y
            sheet.paste(Image.alpha_composite(Image.new("RGBA", frame.size, _CELL), frame), corner)
        top += _LINE + count * step_y
    return sheet


def sprite_sheet(
    sprites: Mapping[str, SpriteDef], palette: Mapping[str, str], zoom: int
) -> Image.Image:
    """Many sprites, outlined as in the game, each with its animations side by side."""
    strips = [
        _strip(f"{name}  " * (index == 0) + clip, sprite, palette, clip, zoom)
        for name, sprite in sprites.items()
        for index, clip in enumerate(sprite_clips.clips(sprite))
    ]
    widest = max(_SHEET_WIDTH, *(strip.width for strip in strips))
    corners, x, y, bottom = [], 0, 0, 0
    for strip in strips:
        if x + strip.width > widest:
            x, y = 0, bottom
        corners.append((x + _MARGIN, y))
        x, bottom = x + strip.width + _MARGIN, max(bottom, y + strip.height)
    right = max(left + strip.width for (left, _), strip in zip(corners, strips, strict=True))
    sheet = Image.new("RGB", (right + _MARGIN, bottom + _MARGIN), _BACKGROUND)
    for strip, corner in zip(strips, corners, strict=True):
        sheet.paste(strip, corner)
    return sheet


def _strip(
    label: str, sprite: SpriteDef, palette: Mapping[str, str], clip: str, zoom: int
) -> Image.Image:
    """One animation's frames in a row, under a label."""
    frames = sprite_clips.pixels(sprite, palette, clip)
    if sprite.outline:
        red, green, blue = bytes.fromhex(palette[OUTLINE_COLOUR][1:7])
        frames = outlined(frames, (red, green, blue))
    row = np.hstack(list(np.pad(frames, ((0, 0), (1, 1), (1, 1), (0, 0)))))
    picture = Image.fromarray(row.repeat(zoom, 0).repeat(zoom, 1))
    size = max(picture.width, len(label) * 7), picture.height + _LINE
    strip = Image.new("RGB", size, _BACKGROUND)
    ImageDraw.Draw(strip).text((0, 3), label, _TEXT, font_size=13)
    ground = Image.new("RGBA", picture.size, _GROUND)
    strip.paste(Image.alpha_composite(ground, picture), (0, _LINE))
    return strip
