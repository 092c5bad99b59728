"""Finds too many pixels, and damaged PNG files."""

from collections.abc import Iterator

from data.content import Content
from data.loading.diagnostics import Problem
from data.png_files import read_png

MAX_PIXELS = 4_000_000


def sprite_faults(content: Content) -> Iterator[Problem]:
    """No picture is decoded until their sizes are known to be within the limit."""
    pixels = 0
    for name, sprite in sorted(content.sprite.items(), key=lambda pair: ":" in pair[0]):
        if (pixels := pixels + sprite.area) > MAX_PIXELS:
            yield ("sprite", name), f"takes all sprites past their limit of {MAX_PIXELS} pixels"
            return
    decoded: set[bytes] = set()
    for name, sprite in content.sprite.items():
        if sprite.file is not None and sprite.file not in decoded:
            try:
                read_png(sprite.file)
                decoded.add(sprite.file)
            except ValueError as error:
                yield ("sprite", name, "file"), str(error)
