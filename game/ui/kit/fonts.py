"""Font files: arcade's own for Latin text, and the system's for other scripts."""

import os
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from PIL import ImageFont

from game.ui.kit.theme import FontFace

FontFile = tuple[Path, int]

_BUNDLED: dict[FontFace, str] = {
    "pixel": "Kenney/Kenney_Mini_Square.ttf",
    "serif": "Liberation/Liberation_Serif_Bold.ttf",
    "sans": "Liberation/Liberation_Sans_Regular.ttf",
    "bold": "Liberation/Liberation_Sans_Bold.ttf",
}
_SYSTEM_FOLDERS = (
    "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts",
    "/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts",
    "$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)  # fmt: skip


def font_for(
    letter: str, face: FontFace, pixels: int, families: tuple[str, ...]
) -> ImageFont.FreeTypeFont:
    """The font that has this letter. `families` are tried for what the bundled ones lack."""
    bundled = letter < "\u0530" or "\u2000" <= letter < "\u2300"
    if not bundled and (file := system_font(families, bold=face != "sans")):
        return _open_font(file, pixels)
    return _open_font(
        _bundled_font("bold" if face == "pixel" and not letter.isascii() else face), pixels
    )


@cache
def system_font(families: tuple[str, ...], bold: bool = False) -> FontFile | None:
    """The first of the families that is installed."""
    for family in families:
        if styles := _installed_fonts().get(family.casefold()):
            wanted = ("Bold", "Semibold", "W6", "Regular") if bold else ("Regular", "W3")
            return next((styles[s] for s in wanted if s in styles), next(iter(styles.values())))
    return None


@cache
def _bundled_font(face: FontFace) -> FontFile:
    spec = find_spec("arcade")
    assert spec and spec.origin
    return Path(spec.origin).parent / "resources/system/fonts/ttf" / _BUNDLED[face], 0


@lru_cache(maxsize=128)
def _open_font(file: FontFile, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.FreeTypeFont(file[0], pixels, file[1], layout_engine=ImageFont.Layout.BASIC)


@cache
def _installed_fonts() -> dict[str, dict[str, FontFile]]:
    families: dict[str, dict[str, FontFile]] = {}
    for folder in _SYSTEM_FOLDERS:
        for path in sorted(Path(os.path.expandvars(folder)).expanduser().rglob("*.[otOT][tT]?")):
            for index, family, style in _faces_in(path):
                families.setdefault(family.casefold(), {}).setdefault(style, (path, index))
    return families


def _faces_in(path: Path) -> Iterator[tuple[int, str, str]]:
    for index in count():
        try:
            family, style = ImageFont.FreeTypeFont(path, 16, index).getname()
        except OSError:
            return
        yield index, family or "", style or ""
