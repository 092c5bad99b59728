"""Marks the few monsters that matter most: elites, rares, bosses and the locked target."""

from math import cos, sin, tau

from components.areas import Circle
from game.ui.field.entities.monsters import OUTLINE, MonsterPlacements
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import FloatRgb, solid
from game.ui.field.graphics.layers import RenderLayers


def draw_elite_markers(
    easel: RenderLayers, moment: FrameContext, stances: MonsterPlacements
) -> None:
    view, inks = moment.view, easel.inks
    for champions, hue in ((view.elites(), inks.elite), (view.rares(), inks.gold)):
        for entity, _ in champions:
            if (row := view.monsters.live_row(entity)) is not None and stances.seen[row]:
                _draw_highlight(easel, moment, stances, row, hue)
                if hue == inks.gold:
                    _draw_sparkles(easel, moment.now, stances, row)
    for entity, _ in view.bosses():
        if (row := view.monsters.live_row(entity)) is not None:
            x, feet, width = stances.x[row], stances.feet[row], stances.width[row]
            easel.floor.add(
                Circle(x, feet + 3, width * 0.6), AreaStyle.HALO, inks.night, 0, squash=0.4
            )
            strength = 0.55 + 0.1 * sin(moment.now * 3)
            easel.glow(easel.bodies, x, stances.y[row], width * 1.2, inks.night, strength)
    if (row := view.monsters.live_row(view.hero.locked)) is not None:
        _draw_lock_brackets(easel, moment.now, stances, row)


def _draw_highlight(
    easel: RenderLayers, moment: FrameContext, stances: MonsterPlacements, row: int, hue: FloatRgb
) -> None:
    monsters = moment.view.monsters
    x, y, width = stances.x[row], stances.y[row], stances.width[row]
    ring = Circle(x, stances.feet[row] + 2, width * 0.5 + 8)
    easel.floor.add(ring, AreaStyle.HALO, hue, 0, squash=0.48)
    easel.glow(easel.bodies, x, y, width * 1.3, hue, 0.3)
    rim, facing, depth = stances.poses[OUTLINE, row], stances.facing[row], stances.depth[row]
    easel.bodies.add(rim, x, y, solid(hue), facing, depth=depth - 1)
    share = monsters.health[row] / monsters.max_health[row]
    easel.bar(x, y + stances.height[row] / 2 + 4, 28, share, hue)


def _draw_sparkles(easel: RenderLayers, now: float, stances: MonsterPlacements, row: int) -> None:
    for index in range(4):
        cycle, age = divmod(now * 1.6 + index / 4, 1)
        turn = (cycle * 0.37 + index / 4) * tau
        x, y = stances.x[row] + cos(turn) * 13, stances.y[row] + sin(turn) * 11 + age * 5
        mark = easel.mark["star" if 0.25 < age < 0.65 else "glint"]
        easel.air.add(mark, x, y, solid(easel.inks.gold if index % 2 else easel.inks.cream))


def _draw_lock_brackets(
    easel: RenderLayers, now: float, stances: MonsterPlacements, row: int
) -> None:
    gap = 2 + sin(now * 7)
    for across, up in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
        x = stances.x[row] - across * (stances.width[row] / 2 + gap)
        y = stances.y[row] + up * (stances.height[row] / 2 + gap)
        easel.front.add(easel.mark["corner"], x, y, solid(easel.inks.gold), across, up)
