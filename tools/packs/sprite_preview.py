"""Shows a sprite's animations as the game has read them: as text, and as a picture."""

from collections.abc import Iterator, Mapping

from PIL import Image, ImageDraw

from data import sprite_clips
from data.schema.presentation.art import SpriteDef

_BACKGROUND, _CELL, _TEXT = "#252340", "#3d4063", "#fffbee"
_MARGIN, _LINE = 8, 20
_CELL_PIXELS = 96
"""Frames are enlarged to about this size."""
_FRAMES_IN_A_LINE = 12


def clip_summaries(sprite: SpriteDef) -> Iterator[str]:
    for name, clip in sprite_clips.clips(sprite).items():
        length = f" in {sum(clip.seconds):.3g} s" if clip.seconds else ""
        yield f"{name}: {len(clip.cells)} frame(s){length}, {'loops' if clip.loops else 'once'}"


def contact_sheet(sprite: SpriteDef, palette: Mapping[str, str]) -> Image.Image:
    """Each animation's frames in the order of play, under its summary."""
    clips, size = sprite_clips.clips(sprite), sprite_clips.frame_size(sprite)
    width, height = (side * max(1, _CELL_PIXELS // max(size)) for side in size)
    across = min(_FRAMES_IN_A_LINE, max(len(clip.cells) for clip in clips.values()))
    lines = [-(-len(clip.cells) // across) for clip in clips.values()]
    step_x, step_y = width + _MARGIN, height + _MARGIN
    whole = max(320, across * step_x + _MARGIN), sum(lines) * step_y + len(clips) * _LINE + _MARGIN
    sheet, top = Image.new("RGB", whole, _BACKGROUND), _MARGIN
    for name, summary, count in zip(clips, clip_summaries(sprite), lines, strict=True):
        ImageDraw.Draw(sheet).text((_MARGIN, top), summary, _TEXT, font_size=14)
        for index, pixels in enumerate(sprite_clips.pixels(sprite, palette, name)):
            frame = Image.fromarray(pixels).resize((width, height), Image.Resampling.NEAREST)
            corner = _MARGIN + index % across * step_x, top + _LINE + index // across * step_y
            sheet.paste(Image.alpha_composite(Image.new("RGBA", frame.size, _CELL), frame), corner)
        top += _LINE + count * step_y
    return sheet
