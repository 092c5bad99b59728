"""How a practised bot breaks what explodes, and what sends monsters.

Attacks aim at monsters, so it does as a player must: it gets the thing in the way of its attacks.
"""

from typing import NamedTuple

import numpy as np

from components.areas import Circle
from components.ecs.table import Ints
from components.units import TICKS_PER_SECOND
from game.bots.sight import SeenMonsters
from game.bots.tuning import BotTuning
from game.view import View
from systems.maths import TINY, length, unit

WORTH_A_BLAST = 6
"""It sets off a blast that will catch this many."""
DETOUR = 60.0
"""It walks no farther than this to do so."""
MARGIN = 10.0
MOST_HITS = 80
"""It leaves alone a nest that would take more hits than this."""


class Shot(NamedTuple):
    barrel: Circle
    x: float
    """With `y`, where to attack from."""
    y: float
    clear_beyond: float
    """From this far off it is outside the blast, or has time to get out."""


def nest(view: View, right: float) -> Circle | None:
    """Returns the nearest breakable left of `right` that sends monsters."""
    kinds, here = view.stage.breakables if view.stage else {}, view.position
    nests = [
        one.body
        for one in view.breakables()
        if kinds[one.id].sends and one.hits_left <= MOST_HITS and one.body.x <= right
    ]
    return min(nests, key=lambda body: length(body.x - here.x, body.y - here.y), default=None)


def barrel(view: View, seen: SeenMonsters, tuning: BotTuning) -> Shot | None:
    """Returns how to set off the barrel in reach that would catch the most monsters."""
    kinds, here = view.stage.breakables if view.stage else {}, view.position
    best, most = None, WORTH_A_BLAST - 1
    for one in view.breakables() if len(seen.x) >= WORTH_A_BLAST else ():
        if not (blast := kinds[one.id].blast) or blast.affects == "heroes":
            continue
        (x, y, _), safe = one.body, blast.radius + MARGIN if blast.affects == "both" else 0.0
        time_to_run = max(0.0, blast.warning - 2 * tuning.reaction / TICKS_PER_SECOND)
        clear_beyond = safe - time_to_run * view.stat("move_speed")
        away = min(max(safe, 3 * MARGIN), view.reach() * 0.8)
        if away < clear_beyond or length(here.x - x, here.y - y) > away + DETOUR:
            continue
        then = seen.x + seen.vx * blast.warning, seen.y + seen.vy * blast.warning
        caught = Circle(x, y, blast.radius).covers(*then, seen.size).nonzero()[0]
        if len(caught) > most and len(rows := _behind(seen, one.body, here.x - x, here.y - y)):
            dx, dy = unit(x - seen.x.item(rows[0]), y - seen.y.item(rows[0]))
            stand_x, stand_y = x + dx * away, y + dy * away
            if length(stand_x - here.x, stand_y - here.y) <= DETOUR:
                best, most = Shot(one.body, stand_x, stand_y, clear_beyond), len(caught)
    return best


def lock(view: View, seen: SeenMonsters, shot: Shot) -> tuple[int, int] | None:
    """Returns where to click, on a monster behind the barrel, once the hero is clear."""
    dx, dy = view.position.x - shot.barrel.x, view.position.y - shot.barrel.y
    if length(dx, dy) < shot.clear_beyond:
        return None
    rows = _behind(seen, shot.barrel, dx, dy)
    return (round(seen.x.item(rows[0])), round(seen.y.item(rows[0]))) if len(rows) else None


def _behind(seen: SeenMonsters, body: Circle, out_x: float, out_y: float) -> Ints:
    """Returns the lit monsters just behind a body as seen from one side, the best in line first."""
    (out_x, out_y), dx, dy = unit(out_x, out_y), body.x - seen.x, body.y - seen.y
    distance = np.sqrt(dx * dx + dy * dy) + TINY
    in_line = (dx * out_x + dy * out_y) / distance
    rows = ((in_line > 0.5) & (distance < DETOUR) & (seen.unlit == 0)).nonzero()[0]
    best_first: Ints = rows[(-in_line[rows]).argsort(kind="stable")]
    return best_first
