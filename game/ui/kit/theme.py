"""The interface's colours and text styles."""

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # The logo is drawn before the schema is imported.
    from data.schema.fields import Rarity

Colour = tuple[int, int, int]
FontFace = Literal["pixel", "serif", "sans", "bold"]

INK, PANEL, SLATE, STEEL = (18, 14, 31), (37, 35, 64), (61, 64, 99), (98, 109, 146)
MIST, SILVER, WHITE = (151, 166, 194), (208, 219, 232), (255, 251, 238)
NIGHT = (30, 28, 52)
WOOD, BRONZE, TAN, CREAM = (110, 63, 56), (168, 105, 63), (224, 160, 112), (248, 220, 176)
EMBER, ORANGE, GOLD = (212, 96, 42), (249, 159, 48), (255, 220, 94)
MOSS, GREEN, LIME = (39, 102, 76), (77, 163, 82), (168, 224, 102)
NAVY, BLUE, SKY, ICE = (39, 58, 136), (56, 116, 214), (92, 192, 242), (184, 248, 244)
WINE, BLOOD, DANGER = (107, 24, 56), (185, 42, 68), (255, 70, 82)
PLUM, VIOLET, PINK = (98, 53, 154), (157, 90, 216), (244, 166, 238)
TEAL, MINT = (44, 138, 134), (98, 220, 180)


class ColourRamp(NamedTuple):
    """Three shades of one colour."""

    dark: Colour
    main: Colour
    light: Colour


RARITY: dict["Rarity", ColourRamp] = {
    "common": ColourRamp(STEEL, SILVER, WHITE),
    "uncommon": ColourRamp(MOSS, GREEN, LIME),
    "rare": ColourRamp(NAVY, BLUE, SKY),
    "epic": ColourRamp(PLUM, VIOLET, PINK),
    "legendary": ColourRamp(BRONZE, GOLD, WHITE),
}
CURSED = ColourRamp(WINE, BLOOD, DANGER)
RELIC = ColourRamp(TEAL, MINT, ICE)
SEATS = (GOLD, SKY, LIME, PINK)
"""Each seat's colour in a party."""
RIVALS = (*SEATS, ORANGE, MINT, VIOLET, SILVER)
"""Each seat's colour in versus."""


class TextStyle(NamedTuple):
    face: FontFace
    size: int
    colour: Colour
    outline: bool = False

    def coloured(self, colour: Colour) -> "TextStyle":
        return TextStyle(self.face, self.size, colour, self.outline)

    def sized(self, size: int) -> "TextStyle":
        return TextStyle(self.face, size, self.colour, self.outline)


TITLE = TextStyle("serif", 52, GOLD, outline=True)
NAME = TextStyle("serif", 30, WHITE, outline=True)
HEADING = TextStyle("serif", 22, CREAM, outline=True)
BODY = TextStyle("sans", 19, SILVER)
SMALL = TextStyle("sans", 16, MIST)
LABEL = TextStyle("bold", 15, MIST)
HUD = TextStyle("pixel", 16, WHITE, outline=True)
HUD_LARGE = TextStyle("pixel", 24, WHITE, outline=True)
SMALLEST_SIZE = 14


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def ease_out(share: float) -> float:
    """Runs from 0 to 1, fast at first."""
    return 1 - (1 - min(max(share, 0.0), 1.0)) ** 3
