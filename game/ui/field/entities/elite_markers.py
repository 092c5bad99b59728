"""Marks the few monsters that matter most: elites, rares, bosses and the locked target."""

from math import cos, sin, tau

import numpy as np

from components.areas import Circle
from game.ui.field.entities.monsters import OUTLINE, MonsterPlacements
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import FloatRgb, additive, lighten, solid
from game.ui.field.graphics.layers import RenderLayers

MOST_THREADS = 12


def draw_elite_markers(
    layers: RenderLayers, frame: FrameContext, placements: MonsterPlacements
) -> None:
    view, palette = frame.view, layers.palette
    for group, colour in ((view.elites(), palette.elite), (view.rares(), palette.gold)):
        for entity, _ in group:
            if (row := view.monsters.live_row(entity)) is not None and placements.visible[row]:
                with layers.following(row):
                    _draw_highlight(layers, frame, placements, row, colour)
                    if colour == palette.gold:
                        _draw_sparkles(layers, frame.now, placements, row)
    for entity, boss in view.bosses():
        if (row := view.monsters.live_row(entity)) is not None:
            with layers.following(row):
                _draw_aura(layers, frame.now, placements, row)
                if boss.guarded and placements.visible[row]:
                    _draw_guard(layers, frame, placements, row)
    for hero in view.heroes:
        if (row := view.monsters.live_row(hero.locked)) is not None:
            with layers.following(row):
                _draw_lock_brackets(layers, frame.now, placements, row)


def _draw_aura(layers: RenderLayers, now: float, placements: MonsterPlacements, row: int) -> None:
    x, width, colour = placements.x[row], placements.width[row], layers.palette.night
    ring = Circle(x, placements.feet[row] + 3, width * 0.6)
    layers.floor.add(ring, AreaStyle.HALO, colour, 0, squash=0.4)
    layers.glow(layers.bodies, x, placements.y[row], width * 1.2, colour, 0.55 + 0.1 * sin(now * 3))


def _draw_highlight(
    layers: RenderLayers,
    frame: FrameContext,
    placements: MonsterPlacements,
    row: int,
    colour: FloatRgb,
) -> None:
    monsters = frame.view.monsters
    x, y, width = placements.x[row], placements.y[row], placements.width[row]
    ring = Circle(x, placements.feet[row] + 2, width * 0.5 + 8)
    layers.floor.add(ring, AreaStyle.HALO, colour, 0, squash=0.48)
    layers.glow(layers.bodies, x, y, width * 1.3, colour, 0.3)
    outline = placements.poses[OUTLINE, row]
    facing = placements.facing[row]
    depth = placements.depth[row]
    layers.bodies.add(outline, x, y, solid(colour), facing, depth=depth - 1)
    fraction = monsters.health[row] / monsters.max_health[row]
    top = y + placements.height[row] / 2 + 4
    layers.bar(x, top, 28, fraction, colour, under_numbers=bool(frame.view.stage))


def _draw_guard(
    layers: RenderLayers, frame: FrameContext, placements: MonsterPlacements, row: int
) -> None:
    """A shield round the boss, fed along a thread by each of the summons that keep it up."""
    monsters, colour, air = frame.view.monsters, layers.palette["y"], layers.air
    x, y, size = placements.x[row], placements.y[row], placements.height[row] * 1.3
    shield = Circle(x, y, size / 2 + sin(frame.now * 5))
    layers.blasts.add(shield, AreaStyle.HALO, colour, 0, 0.9)
    air.add(layers.builtin["guard"], x, y + size / 2, solid(colour), 2, 2)
    rows = (monsters.summoner == monsters.entity[row]).nonzero()[0]
    from_x, from_y = placements.x[rows], placements.y[rows]
    outline, depth = placements.poses[OUTLINE, rows], placements.depth[rows]
    with layers.following(rows):
        facing = placements.facing[rows]
        layers.bodies.add(outline, from_x, from_y, solid(colour), facing, depth=depth)
    from_x, from_y = from_x[:MOST_THREADS], from_y[:MOST_THREADS]
    length, angle = np.hypot(x - from_x, y - from_y), np.arctan2(y - from_y, x - from_x)
    length = np.maximum(0, length - size / 2)
    dx, dy, pixel = np.cos(angle) * length, np.sin(angle) * length, layers.builtin["pixel"]
    for tint, width in ((additive(colour, 0.25), 3), (solid(colour, 0.85), 1)):
        air.add(pixel, from_x + dx / 2, from_y + dy / 2, tint, length, width, np.degrees(angle))
    along = (frame.now * 1.2 + np.arange(len(dx)) * 0.37) % 1
    air.add(
        layers.builtin["star"], from_x + dx * along, from_y + dy * along, solid(lighten(colour))
    )


def _draw_sparkles(
    layers: RenderLayers, now: float, placements: MonsterPlacements, row: int
) -> None:
    for index in range(4):
        cycle, age = divmod(now * 1.6 + index / 4, 1)
        bearing = (cycle * 0.37 + index / 4) * tau
        x = placements.x[row] + cos(bearing) * 13
        y = placements.y[row] + sin(bearing) * 11 + age * 5
        texture_id = layers.builtin["star" if 0.25 < age < 0.65 else "glint"]
        layers.air.add(
            texture_id, x, y, solid(layers.palette.gold if index % 2 else layers.palette.cream)
        )


def _draw_lock_brackets(
    layers: RenderLayers, now: float, placements: MonsterPlacements, row: int
) -> None:
    gap = 2 + sin(now * 7)
    for across, up in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
        x = placements.x[row] - across * (placements.width[row] / 2 + gap)
        y = placements.y[row] + up * (placements.height[row] / 2 + gap)
        layers.front.add(layers.builtin["corner"], x, y, solid(layers.palette.gold), across, up)
