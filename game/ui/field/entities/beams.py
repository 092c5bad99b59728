"""Draws the light of a beam that lasts, exactly as wide and as long as what it hits."""

from math import atan2, degrees, sin

import numpy as np

from components.combat import LastingBeam
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.colours import WHITE, additive, lighten, solid
from game.ui.field.graphics.layers import RenderLayers

OPEN_TICKS, CLOSE_TICKS = 4, 6
SPARK_SPACING, SPARK_SPEED = 14, 4
_DEPTH = -6


def draw_beam(layers: RenderLayers, frame: FrameContext, beam: LastingBeam) -> None:
    spell, (x, y, length, dx, dy, width) = beam.cast.spell, beam.area
    if spell.skill.look.style == "none" and not spell.hostile:
        return
    colour = layers.danger if spell.hostile else layers.palette.for_spell(spell)
    opacity = 1.0 if spell.hostile else layers.options.effect_opacity
    now = frame.tick + frame.interpolation
    opening = max(0, min(1, (now - beam.start + 1) / OPEN_TICKS, (beam.until - now) / CLOSE_TICKS))
    throb, angle = 1 + 0.15 * sin(now * 0.7), degrees(atan2(dy, dx))
    middle = x + dx * length / 2, y + dy * length / 2
    strokes = (
        (additive(colour, 0.25 * opacity), width),
        (solid(colour, 0.7 * opacity), min(width * 0.45, 12) * throb),
        (solid(WHITE, opacity), min(width * 0.18, 4) * throb),
    )
    layer = layers.front if spell.hostile else layers.air
    for tint, across in strokes:
        layer.add(layers.builtin["pixel"], *middle, tint, length, across * opening, angle, _DEPTH)
    for along in (0, length):
        radius = min(width, 30) * throb
        layers.glow(layers.air, x + dx * along, y + dy * along, radius, colour, opening * opacity)
    index = np.arange(int(length / SPARK_SPACING))
    ahead = (index * SPARK_SPACING + now * SPARK_SPEED) % max(1, length)
    aside = np.sin(index * 2.4) * width * 0.42 * opening
    sparks = x + dx * ahead - dy * aside, y + dy * ahead + dx * aside
    layers.air.add(layers.builtin["glint"], *sparks, solid(lighten(colour), opacity))
