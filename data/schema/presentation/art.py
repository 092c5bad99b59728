"""Sprites, and the colours of the palette."""

import math
import re
from collections.abc import Mapping
from typing import Annotated, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import AfterValidator, Field, model_validator

from data.png_files import png_size, read_png
from data.schema.fields import Asset, Model, Swatches

LARGEST_SIDE = 256
MOST_FRAMES = 16


def _pattern_validator(pattern: str, advice: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f'must be {advice}, not "{text[:20]}"')
        return text

    return AfterValidator(check)


Ink = Annotated[str, _pattern_validator(r"[^.\s]", 'named by one character other than "."')]
"""The character that names a colour of the palette."""
Hex = Annotated[str, _pattern_validator(r"#([0-9a-fA-F]{2}){3,4}", 'a colour such as "#aaddff"')]


def _grid_size(grid: str) -> tuple[int, int]:
    rows = grid.split()
    return len(rows[0]), len(rows)


def _check_rectangular(grid: str) -> str:
    rows = grid.split()
    if not rows or max(_grid_size(grid)) > LARGEST_SIDE:
        raise ValueError(f"a frame must be 1 to {LARGEST_SIDE} pixels wide and high")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"row {number} has {len(row)} pixels, but row 1 has {len(rows[0])}."
                ' Pad the rows with "." to one width'
            )
    return grid


Grid = Annotated[str, AfterValidator(_check_rectangular), Swatches()]


class SpriteDef(Model):
    """A picture: a PNG, or text grids in which a character is a palette colour and `.` is clear."""

    frames: Annotated[tuple[Grid, ...], Field(max_length=MOST_FRAMES)] = ()
    """One grid for each frame, all of one size."""
    file: Asset | None = None
    """A PNG in the pack, instead of `frames`."""
    columns: Annotated[int, Field(ge=1, le=MOST_FRAMES)] = 1
    """The PNG holds this many frames, side by side."""
    outline: bool = True
    """A dark outline is added around it."""
    glow: Annotated[str, Field(max_length=64), Swatches()] = ""
    """The palette characters that stay bright in the dark, such as eyes."""

    @model_validator(mode="after")
    def _check_frames(self) -> Self:
        if self.file is not None:
            _check_png_size(self.file, self.columns)
        elif not self.frames:
            raise ValueError('a sprite needs "frames" or a "file"')
        elif len(sizes := dict.fromkeys(map(_grid_size, self.frames))) > 1:
            found = " and ".join(f"{width} × {height}" for width, height in sizes)
            raise ValueError(f"its frames must all be one size, but they are {found}")
        return self

    @property
    def area(self) -> int:
        """How many pixels all its frames have."""
        if self.file is not None:
            return math.prod(png_size(self.file))
        width, height = _grid_size(self.frames[0])
        return width * height * len(self.frames)

    def pixels(self, palette: Mapping[str, str]) -> NDArray[np.uint8]:
        """RGBA of shape (frames, height, width, 4), top row first, with no outline."""
        if self.file is not None:
            return np.stack(np.hsplit(read_png(self.file), self.columns))
        cells = "".join("".join(self.frames).split())
        colours = {char: _rgba(palette[char]) for char in set(cells) - {"."}} | {".": bytes(4)}
        width, height = _grid_size(self.frames[0])
        data = bytearray().join(colours[cell] for cell in cells)
        return np.frombuffer(data, np.uint8).reshape(-1, height, width, 4)

    def glowing(self, palette: Mapping[str, str]) -> NDArray[np.bool_]:
        """Which pixels have a `glow` colour, of shape (frames, height, width)."""
        colours = np.frombuffer(b"".join(_rgba(palette[char]) for char in self.glow), np.uint32)
        return np.isin(np.ascontiguousarray(self.pixels(palette)).view(np.uint32)[..., 0], colours)


def _rgba(colour: str) -> bytes:
    return bytes.fromhex(colour[1:].ljust(8, "f"))


def _check_png_size(png: bytes, columns: int) -> None:
    width, height = png_size(png)
    if width % columns or max(width // columns, height) > LARGEST_SIDE:
        raise ValueError(
            f"its PNG is {width} × {height}, which is not {columns} equal frame(s) of at most"
            f" {LARGEST_SIDE} × {LARGEST_SIDE}"
        )
