"""Marks the few monsters that matter most: elites, rares, bosses and the locked target."""

from math import cos, sin, tau

from components.areas import Circle
from game.ui.field.figures.crowd import RIM, Stances
from game.ui.field.figures.moment import Moment
from game.ui.field.paint.areas import Style
from game.ui.field.paint.colours import Hue, paint
from game.ui.field.paint.easel import Easel


def mark_champions(easel: Easel, moment: Moment, stances: Stances) -> None:
    view, inks = moment.view, easel.inks
    for champions, hue in ((view.elites(), inks.elite), (view.rares(), inks.gold)):
        for entity, _ in champions:
            if (row := view.monsters.live_row(entity)) is not None and stances.seen[row]:
                _crown(easel, moment, stances, row, hue)
                if hue == inks.gold:
                    _sparkle(easel, moment.now, stances, row)
    for entity, _ in view.bosses():
        if (row := view.monsters.live_row(entity)) is not None:
            x, feet, width = stances.x[row], stances.feet[row], stances.width[row]
            easel.floor.add(Circle(x, feet + 3, width * 0.6), Style.HALO, inks.night, 0, squash=0.4)
            strength = 0.55 + 0.1 * sin(moment.now * 3)
            easel.glow(easel.bodies, x, stances.y[row], width * 1.2, inks.night, strength)
    if (row := view.monsters.live_row(view.hero.locked)) is not None:
        _frame(easel, moment.now, stances, row)


def _crown(easel: Easel, moment: Moment, stances: Stances, row: int, hue: Hue) -> None:
    monsters = moment.view.monsters
    x, y, width = stances.x[row], stances.y[row], stances.width[row]
    ring = Circle(x, stances.feet[row] + 2, width * 0.5 + 8)
    easel.floor.add(ring, Style.HALO, hue, 0, squash=0.48)
    easel.glow(easel.bodies, x, y, width * 1.3, hue, 0.3)
    rim, facing, depth = stances.poses[RIM, row], stances.facing[row], stances.depth[row]
    easel.bodies.add(rim, x, y, paint(hue), facing, depth=depth - 1)
    share = monsters.health[row] / monsters.max_health[row]
    easel.bar(x, y + stances.height[row] / 2 + 4, 28, share, hue)


def _sparkle(easel: Easel, now: float, stances: Stances, row: int) -> None:
    for index in range(4):
        cycle, age = divmod(now * 1.6 + index / 4, 1)
        turn = (cycle * 0.37 + index / 4) * tau
        x, y = stances.x[row] + cos(turn) * 13, stances.y[row] + sin(turn) * 11 + age * 5
        mark = easel.mark["star" if 0.25 < age < 0.65 else "glint"]
        easel.air.add(mark, x, y, paint(easel.inks.gold if index % 2 else easel.inks.cream))


def _frame(easel: Easel, now: float, stances: Stances, row: int) -> None:
    gap = 2 + sin(now * 7)
    for across, up in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
        x = stances.x[row] - across * (stances.width[row] / 2 + gap)
        y = stances.y[row] + up * (stances.height[row] / 2 + gap)
        easel.front.add(easel.mark["corner"], x, y, paint(easel.inks.gold), across, up)
