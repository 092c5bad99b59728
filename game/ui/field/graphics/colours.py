"""Colours and tints. Tints are premultiplied, so solid and additive ones share a draw call."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.combat import Spell
from data.schema.fields import DamageType
from game.ui.art import Art, Pixels

FloatOrArray = float | NDArray[Any]
"""One value for all, or one for each."""
FloatRgb = tuple[float, float, float]
Tint = tuple[FloatOrArray, FloatOrArray, FloatOrArray, FloatOrArray]

WHITE: FloatRgb = (1.0, 1.0, 1.0)
CREAM: FloatRgb = (1.0, 0.99, 0.94)
SHADE_LEVELS = (0, 0.46, 0.67, 0.86, 0.97)
UNTINTED: Tint = (1.0, 1.0, 1.0, 1.0)
DAMAGE_COLOURS: dict[DamageType, str] = {
    "physical": "5", "fire": "g", "cold": "o", "lightning": "o", "holy": "h", "shadow": "v",
}  # fmt: skip


class Palette:
    """The content's palette, with names for the colours that have a fixed meaning."""

    def __init__(self, art: Art) -> None:
        self._colours = {char: from_hex(colour) for char, colour in art.content.palette.items()}
        self.dark, self.steel, self.cream = self["0"], self["4"], self["6"]
        self.earth, self.fire, self.gold = self["c"], self["g"], self["h"]
        self.healing, self.shield = self["l"], self["o"]
        self.night, self.elite, self.red = self["v"], self["w"], self["s"]

    def __getitem__(self, char: str) -> FloatRgb:
        return self._colours[char]

    def for_spell(self, spell: Spell) -> FloatRgb:
        return self[spell.skill.look.colour or DAMAGE_COLOURS[spell.type]]


def from_hex(colour: str) -> FloatRgb:
    red, green, blue = bytes.fromhex(colour[1:7])
    return red / 255, green / 255, blue / 255


def solid(colour: FloatRgb | NDArray[Any], opacity: FloatOrArray = 1.0) -> Tint:
    """A tint that covers what is behind it."""
    return colour[0] * opacity, colour[1] * opacity, colour[2] * opacity, opacity


def additive(colour: FloatRgb | NDArray[Any], strength: FloatOrArray = 1.0) -> Tint:
    """A tint that adds light. It also covers a little, so that many do not add up to white."""
    return colour[0] * strength, colour[1] * strength, colour[2] * strength, strength * 0.4


def lighten(colour: FloatRgb) -> FloatRgb:
    red, green, blue = colour
    return 1 - (1 - red) ** 2, 1 - (1 - green) ** 2, 1 - (1 - blue) ** 2


def in_shades_of(pixels: Pixels, colour: FloatRgb) -> Pixels:
    """Repaints by brightness: the palette's `4` becomes the colour, `5` pale and `3` its shadow."""
    base = np.array(colour)
    shades = np.array((base * 0, base * base * 0.3 + base * 0.42, base, lighten(colour), CREAM))
    brightness, painted = pixels[..., :3].mean(axis=-1) / 255, pixels.copy()
    for channel in range(3):
        painted[..., channel] = np.interp(brightness, SHADE_LEVELS, shades[:, channel]) * 255
    return painted


def blend(first: Any, second: Any, fraction: Any) -> NDArray[Any]:
    return np.asarray(np.asarray(first) * (1 - fraction) + np.asarray(second) * fraction)
