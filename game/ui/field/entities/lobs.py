"""Draws what a skill lobs: high on its arc, over a shadow that crosses the ground."""

from math import dist

from components.areas import Area
from components.combat import Telegraph
from components.units import ticks
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.colours import WHITE, lighten, solid
from game.ui.field.graphics.layers import CHEST_HEIGHT, RenderLayers
from systems.combat.casting import SHORTEST_LOB

LOWEST_ARC, ARC_PER_UNIT, HIGHEST_ARC = 22, 0.25, 90
TRAIL_TICKS = range(0, 14, 2)
"""How far behind the shot each point of its trail is. The first is the shot itself."""
TURNS_A_FLIGHT = 1.5


def draw_lob(
    layers: RenderLayers, frame: FrameContext, telegraph: Telegraph, area: Area, speed: float
) -> None:
    """It leaves so as to land on time, which is later than the warning if it has a long windup."""
    cast, spell = telegraph.cast, telegraph.cast.spell
    distance = dist((cast.x, cast.y), (area.x, area.y))
    thrown_at = max(telegraph.start, telegraph.lands - ticks(distance / speed + SHORTEST_LOB))
    if frame.tick < thrown_at:
        return
    progress = frame.progress(thrown_at, telegraph.lands)
    arc, points = min(HIGHEST_ARC, LOWEST_ARC + distance * ARC_PER_UNIT), []
    trail = TRAIL_TICKS[:1] if frame.crowded and not spell.hostile else TRAIL_TICKS
    for behind in trail:
        along = max(0, progress - behind / max(1, telegraph.lands - thrown_at))
        x, ground = cast.x + (area.x - cast.x) * along, cast.y + (area.y - cast.y) * along
        rise = 4 * along * (1 - along)
        points.append((x, ground + CHEST_HEIGHT + rise * arc))
        if not behind:
            layers.shadow(x, ground, 14 - 5 * rise)

    colour = layers.danger if spell.hostile else layers.palette.for_spell(spell)
    layer = layers.front if spell.hostile else layers.air
    opacity = 1.0 if spell.hostile else max(0.35, layers.options.effect_opacity)
    glint, pale = layers.builtin["glint"], lighten(colour)
    for (x, y), behind in zip(points, trail, strict=True):
        layer.add(glint, x, y, solid(pale, (1 - 0.7 * behind / TRAIL_TICKS[-1]) * opacity))
    at = points[0]
    layers.glow(layers.air, *at, 14, colour, 0.6 * opacity)
    if spell.skill.look.sprite is None:
        layer.add(layers.builtin["disc"], *at, solid(colour, opacity), 0.3, 0.3, depth=1)
        layer.add(layers.builtin["disc"], *at, solid(WHITE, opacity), 0.16, 0.16, depth=1)
        return
    pose = layers.atlas.animation(spell.skill.look.sprite).pose(frame.tick / 6)
    angle = progress * TURNS_A_FLIGHT * (-360 if area.x > cast.x else 360)
    if spell.hostile:
        layer.add(pose.outline, *at, solid(colour), angle=angle, depth=1)
    layer.add(pose.body, *at, solid(WHITE, opacity), angle=angle, depth=1)
