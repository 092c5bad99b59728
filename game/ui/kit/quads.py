"""The layout of the interface's quads. It imports no numpy, so the window can draw before that."""

import struct
from typing import NamedTuple

from game.ui.kit.theme import Colour

ATLAS_SIZE = 2048
QUAD = struct.Struct("14f")
"""Position and size on the page, then in the atlas; colour and alpha; spin; 1 if it is additive."""
OFFSET = struct.Struct("3f")
"""What is added to a quad's x and y, and what multiplies its alpha."""

Region = tuple[int, int, int, int]


class Quads(NamedTuple):
    quads: bytes
    offsets: bytes
    """One for each quad."""


def pack_quad(
    place: tuple[float, float, float, float],
    region: Region,
    colour: Colour,
    alpha: float = 1,
    spin: float = 0,
    light: bool = False,
) -> bytes:
    return QUAD.pack(*place, *region, *colour, alpha, spin, light)
