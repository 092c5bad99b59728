"""How bots play in a party: they raise the fallen, and give each other room."""

import numpy as np

from components.ecs.table import Floats
from game.bots import ground
from game.run import Run
from game.view import View
from systems.maths import length

URGENCY = 0.2
"""The score that each unit of distance toward an ember is worth."""
INSIDE = 0.6
"""It strays freely within this share of the distance from which an ember is warmed."""
HELPERS = 2
"""Only this many go, the nearest, so that somebody still holds the line."""
ELBOW_ROOM, CROWDING = 26.0, 0.5


def ember_to_tend(view: View) -> tuple[float, float] | None:
    """Returns the nearest ember that it is among the nearest to."""
    if not (embers := view.embers()):
        return None
    fallen = [hero for hero, _ in embers]
    standing = [hero.seat for hero in view.heroes if hero not in fallen]

    def gap(seat: int, other: int) -> float:
        x, y = view.allies.x, view.allies.y
        return length(x.item(seat) - x.item(other), y.item(seat) - y.item(other))

    for hero in sorted(fallen, key=lambda one: gap(one.seat, view.hero.seat)):
        nearer = sum(gap(seat, hero.seat) < gap(view.hero.seat, hero.seat) for seat in standing)
        if nearer < HELPERS:
            return view.allies.x.item(hero.seat), view.allies.y.item(hero.seat)
    return None


def pull(run: Run, ember: tuple[float, float] | None, x: Floats, y: Floats) -> Floats:
    """Scores places by how near they are to the ember, or with none, how clear of friends."""
    view, score = run.view, np.zeros(len(x))
    if ember:
        goal_x, goal_y = ground.next_toward(view, *ember)
        within = run.content.rules.party.raise_radius * INSIDE
        return score - np.maximum(_gaps(goal_x - x, goal_y - y), within) * URGENCY
    for hero in view.heroes:
        if hero is not view.hero:
            gaps = _gaps(view.allies.x[hero.seat] - x, view.allies.y[hero.seat] - y)
            score -= np.maximum(0, 1 - gaps / ELBOW_ROOM) * CROWDING
    return score


def _gaps(dx: Floats, dy: Floats) -> Floats:
    gaps: Floats = np.sqrt(dx * dx + dy * dy)
    return gaps
