"""Draws a mine that waits for a foe."""

from components.areas import Circle
from components.combat import GroundEffect
from components.units import ticks
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import WHITE, lighten, solid
from game.ui.field.graphics.layers import FEET_SHARE, RenderLayers

BLINK_TICKS, HURRIED_BLINK_TICKS = 48, 12
LAST_TICKS = ticks(1.5)
"""It blinks faster for this long before it runs out."""


def draw_mine(
    layers: RenderLayers, frame: FrameContext, mine: GroundEffect, sensed: Circle
) -> None:
    """`sensed` is the ground on which a foe sets it off."""
    spell, x, y = mine.cast.spell, mine.area.x, mine.area.y
    colour = layers.danger if spell.hostile else layers.palette.for_spell(spell)
    if not spell.hostile:
        layers.floor.add(sensed, AreaStyle.HALO, colour, 0, 0.45 * layers.options.effect_opacity)
    if sprite := spell.skill.look.sprite:
        animation = layers.atlas.animation(sprite)
        body, height = animation.pose(frame.now * 8).body, animation.height
        tint = solid(WHITE)
    else:
        body, height, tint = layers.builtin["mine"], 8, solid(layers.palette.steel)
    feet = y - height * FEET_SHARE
    layers.bodies.add(body, x, feet + height / 2, tint, depth=-feet)
    period = HURRIED_BLINK_TICKS if mine.until - frame.tick < LAST_TICKS else BLINK_TICKS
    lit = (frame.tick - mine.start) % period < period / 2
    spark = solid(lighten(colour) if lit else colour, 1 if lit else 0.6)
    layers.air.add(layers.builtin["glint"], x, feet + height, spark)
    layers.glow(layers.air, x, feet + height, 9, colour, 0.7 * lit)
