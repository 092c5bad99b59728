"""Marks something that is worth a trip, so that it shows in the dark and through a crowd."""

from math import sin

from components.areas import Circle
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.atlas import Pose
from game.ui.field.graphics.colours import FloatRgb, additive, lighten, solid
from game.ui.field.graphics.layers import RenderLayers

PULSE_SECONDS = 1.4


def draw_prize_marker(
    layers: RenderLayers,
    now: float,
    x: float,
    ground: float,
    y: float,
    pose: Pose,
    colour: FloatRgb,
) -> None:
    """Draws the prize with its middle at `y`, over every monster, in a beam of light."""
    air, shaft, pale = layers.air, layers.builtin["shaft"], lighten(colour)
    pulse = now / PULSE_SECONDS % 1
    ring = Circle(x, ground, 9 + 24 * pulse)
    layers.blasts.add(ring, AreaStyle.HALO, pale, 0, 1 - pulse, squash=0.55)
    layers.glow(layers.bodies, x, ground, 44, colour, 0.55)
    air.add(layers.builtin["glow"], x, y, solid(layers.palette.dark, 0.9), 0.5, 0.5, depth=5)
    breath = 0.65 + 0.12 * sin(now * 4)
    air.add(shaft, x, ground + 44, additive(colour, breath), 2, 1.4, depth=5)
    air.add(shaft, x, ground + 54, additive(pale, breath), 0.5, 1.7, depth=5)
    air.add(layers.builtin["glow"], x, y, additive(colour, breath), 0.4, 0.4, depth=5)
    air.add(pose.outline, x, y, solid(pale), depth=6)
    air.add(pose.body, x, y, depth=6)
