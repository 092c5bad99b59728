"""Lays text out in a box at the window's resolution: wraps it, and shrinks it until it fits."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from game.ui.kit.atlas import Atlas, white_with_alpha
from game.ui.kit.fonts import font_for
from game.ui.kit.quads import Region, pack_quad
from game.ui.kit.theme import INK, NAME, SMALLEST_SIZE, Colour, FontFace, TextStyle

TextSpan = tuple[str, Colour | None]
"""Some words, and their colour if it is not the style's."""
RichText = str | tuple[TextSpan, ...]
"""Plain text, or pieces of which those with a colour are set bold in it."""
Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.3
_CJK = "\u2e80-\ud7ff\uf900-\uffef"
_CLOSING_PUNCTUATION = "，。、；：！？）」』”’%"
_DURATION = r"[\d.]+ (?:s\b[.,]?|秒)"
_UNBREAKABLE_PIECE = re.compile(
    rf"\s|[（「『“]?(?:{_DURATION}|[{_CJK}]|[^\s{_CJK}]+)[{_CLOSING_PUNCTUATION}]*"
)


class TextBlock(NamedTuple):
    quads: bytes
    width: float
    height: float
    fits: bool


class _Letter(NamedTuple):
    letter: str
    face: FontFace
    colour: Colour
    advance: float


class Typesetter:
    def __init__(self, atlas: Atlas, scale: float, zoom: float, families: tuple[str, ...]) -> None:
        self._atlas, self._scale, self._zoom, self._families = atlas, scale, zoom, families
        self._glyphs: dict[tuple[str, FontFace, int, int], tuple[Region, int, int]] = {}
        self.block = lru_cache(maxsize=2048)(self._lay_out)

    def _lay_out(
        self,
        words: RichText,
        style: TextStyle,
        width: float,
        height: float,
        align: Align,
        wrap: bool,
    ) -> TextBlock:
        """A wrapped, left-aligned paragraph starts at the top of its box; other text is centred
        vertically. What cannot fit ends in an ellipsis."""
        room = width * self._scale
        grows = style.face != "pixel" and style.size < NAME.size
        largest = round(style.size * self._zoom) if grows else style.size
        for size in range(largest, min(style.size, SMALLEST_SIZE) - 1, -1):
            pixels = max(round(size * self._scale), 1)
            letters = list(self._letters(words, style, pixels))
            lines = _wrap(letters, room) if wrap else [letters]
            most_lines = max(int(height / (size * LINE_HEIGHT) + 0.2), 1)
            fits = len(lines) <= most_lines and all(_width(line) <= room for line in lines)
            if fits and (size <= max(height, style.size)):
                break
        if not fits:
            lines = lines[:most_lines]
            dots = list(self._letters("…", style, pixels))
            while lines[-1] and _width(lines[-1] + dots) > room:
                lines[-1].pop()
            lines[-1] += dots
        if wrap and align == "left":
            height = min(height, len(lines) * size * LINE_HEIGHT)
        quads = self._place_glyphs(lines, style, pixels, (room, height * self._scale), align)
        return TextBlock(
            quads, max(map(_width, lines)) / self._scale, len(lines) * size * LINE_HEIGHT, fits
        )

    def _letters(self, words: RichText, style: TextStyle, pixels: int) -> Iterator[_Letter]:
        for text, colour in ((words, None),) if isinstance(words, str) else words:
            face: FontFace = "bold" if colour and style.face == "sans" else style.face
            for letter, following in zip(text, text[1:] + " ", strict=False):
                pair = letter + following if (letter + following).isascii() else letter
                advance = _advance(pair, face, pixels, self._families)
                yield _Letter(letter, face, colour or style.colour, advance)

    def _place_glyphs(
        self,
        lines: list[list[_Letter]],
        style: TextStyle,
        pixels: int,
        room: tuple[float, float],
        align: Align,
    ) -> bytes:
        outline = max(round(self._scale * (2 if style.face == "pixel" else 1.4)), 1)
        capital = _capital_height(style.face, pixels)
        leading = round(pixels * LINE_HEIGHT)
        y = round((room[1] - leading * (len(lines) - 1) + capital) / 2)
        outlines, fills = [], []
        for line in lines:
            x = (room[0] - _width(line)) * {"left": 0, "centre": 0.5, "right": 1}[align]
            for letter, face, colour, advance in line:
                if not letter.isspace():
                    fills.append(self._glyph(letter, face, pixels, 0, round(x), y, colour))
                    if style.outline:
                        drop = 0 if style.face == "pixel" else outline
                        outlines.append(
                            self._glyph(letter, face, pixels, outline, round(x), y + drop, INK)
                        )
                x += advance
            y += leading
        return b"".join(outlines + fills)

    def _glyph(
        self, letter: str, face: FontFace, pixels: int, outline: int, x: int, y: int, colour: Colour
    ) -> bytes:
        key, scale = (letter, face, pixels, outline), self._scale
        if not (glyph := self._glyphs.get(key)):
            image, left, top = _render_glyph(*key, self._families)
            glyph = self._glyphs[key] = self._atlas.region(key, lambda: image), left, top
        region, left, top = glyph
        place = (x + left) / scale, (y + top) / scale, region[2] / scale, region[3] / scale
        return pack_quad(place, region, colour)


@lru_cache(maxsize=4096)
def _render_glyph(
    letter: str, face: FontFace, pixels: int, outline: int, families: tuple[str, ...]
) -> tuple[Image.Image, int, int]:
    font = font_for(letter, face, pixels, families)
    left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls"))
    mask = Image.new("L", (right - left + 2 * outline + 1, bottom - top + 2 * outline + 1))
    ImageDraw.Draw(mask).text((outline - left, outline - top), letter, 255, font, anchor="ls")
    for _ in range(outline):
        mask = mask.filter(ImageFilter.MaxFilter(3))
    return white_with_alpha(mask), left - outline, top - outline


@lru_cache(maxsize=256)
def _capital_height(face: FontFace, pixels: int) -> float:
    return -font_for("H", face, pixels, ()).getbbox("H", anchor="ls")[1]


@lru_cache(maxsize=65536)
def _advance(pair: str, face: FontFace, pixels: int, families: tuple[str, ...]) -> float:
    """How far the next letter starts from this one, with kerning."""
    length = font_for(pair[0], face, pixels, families).getlength(pair)
    return length - _advance(pair[1], face, pixels, families) if len(pair) > 1 else length


def _width(line: list[_Letter]) -> float:
    return sum(letter.advance for letter in line)


def _wrap(letters: list[_Letter], room: float) -> list[list[_Letter]]:
    lines: list[list[_Letter]] = [[]]
    for match in _UNBREAKABLE_PIECE.finditer("".join(letter.letter for letter in letters)):
        word = letters[match.start() : match.end()]
        if match.group() == "\n":
            lines.append([])
            continue
        for part in [word] if _width(word) <= room else [[letter] for letter in word]:
            if lines[-1] and not match.group().isspace() and _width(lines[-1] + part) > room:
                lines.append([])
            lines[-1] += part
    for line in lines:
        while line and line[-1].letter.isspace():
            line.pop()
    return lines
