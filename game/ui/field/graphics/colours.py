"""Colours are premultiplied, so that paint and light share one blend mode and one draw call."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.combat import Spell
from data.schema.fields import DamageType
from game.ui.art import Art

FloatOrArray = float | NDArray[Any]
"""One value for all, or one for each."""
FloatRgb = tuple[float, float, float]
Tint = tuple[FloatOrArray, FloatOrArray, FloatOrArray, FloatOrArray]

WHITE: FloatRgb = (1.0, 1.0, 1.0)
UNTINTED: Tint = (1.0, 1.0, 1.0, 1.0)
DAMAGE_COLOURS: dict[DamageType, str] = {
    "physical": "5", "fire": "g", "cold": "o", "lightning": "o", "holy": "h", "shadow": "v",
}  # fmt: skip


class Palette:
    """The palette, with a name for each colour that always means the same."""

    def __init__(self, art: Art) -> None:
        self._hues = {char: from_hex(colour) for char, colour in art.content.palette.items()}
        self.dark, self.steel, self.cream = self["0"], self["4"], self["6"]
        self.earth, self.fire, self.gold = self["c"], self["g"], self["h"]
        self.healing, self.shield = self["l"], self["o"]
        self.night, self.elite, self.red = self["v"], self["w"], self["s"]

    def __getitem__(self, char: str) -> FloatRgb:
        return self._hues[char]

    def of(self, spell: Spell) -> FloatRgb:
        return self[spell.skill.look.colour or DAMAGE_COLOURS[spell.type]]


def from_hex(colour: str) -> FloatRgb:
    red, green, blue = bytes.fromhex(colour[1:7])
    return red / 255, green / 255, blue / 255


def solid(hue: FloatRgb | NDArray[Any], opacity: FloatOrArray = 1.0) -> Tint:
    """Covers what is behind it."""
    return hue[0] * opacity, hue[1] * opacity, hue[2] * opacity, opacity


def additive(hue: FloatRgb | NDArray[Any], strength: FloatOrArray = 1.0) -> Tint:
    """Adds to what is behind it. It covers a little too, so that many do not add up to white."""
    return hue[0] * strength, hue[1] * strength, hue[2] * strength, strength * 0.4


def lighten(hue: FloatRgb) -> FloatRgb:
    red, green, blue = (1 - (1 - channel) ** 2 for channel in hue)
    return red, green, blue


def blend(first: Any, second: Any, share: Any) -> NDArray[Any]:
    return np.asarray(np.asarray(first) * (1 - share) + np.asarray(second) * share)
