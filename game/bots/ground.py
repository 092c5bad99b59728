"""How bots walk round obstacles, keep out of hazards, and allow for their footing."""

import numpy as np

from components.areas import Area
from components.ecs.table import Floats
from components.ground import Hazard
from data.schema.ground import HazardDef
from game.run import Run
from game.view import View
from systems.ground import blocking, routes
from systems.ground.terrain import cell, cells

STRIDES = 6
_TIMES = np.arange(1, STRIDES + 1)[:, None]
_SHARES = np.arange(1, STRIDES + 1) / STRIDES
NEAR_BY = 120.0
"""No step or slide takes a hero farther than this."""
NUISANCE = 0.6
"""The danger of ground that only slows, pushes or is slippery."""
BLOCKED_WAY = 0.1
"""What it costs to press against an obstacle, so that a way that is open wins a tie."""


def walked(view: View, x: Floats, y: Floats) -> tuple[Floats, Floats, Floats | float]:
    """Returns where heading for each place would leave the hero, and what that costs."""
    if not (terrain := view.terrain):
        return x, y, 0.0
    place: blocking.Points = np.full(len(x), view.position.x), np.full(len(y), view.position.y)
    step_x, step_y = (x - place[0]) / STRIDES, (y - place[1]) / STRIDES
    path = cells(place[0] + step_x * _TIMES, place[1] + step_y * _TIMES)
    if not len(touching := terrain.near[path].nonzero()[0]):
        return x, y, 0.0
    free = touching.item(0)
    place = place[0] + step_x * free, place[1] + step_y * free
    for _ in range(free, STRIDES):
        ahead = place[0] + step_x, place[1] + step_y
        place = blocking.slide(terrain, ahead, place, cells(*ahead))
    return *place, np.where(np.abs(place[0] - x) + np.abs(place[1] - y) > 1, BLOCKED_WAY, 0.0)


def next_toward(view: View, x: float, y: float) -> tuple[float, float]:
    """Returns a point as far off as the goal, in the direction in which the way to it starts."""
    if not view.terrain:
        return x, y
    here_x, here_y = view.position.x, view.position.y
    dx, dy = routes.way_round(view.terrain, here_x, here_y, x - here_x, y - here_y)
    return here_x + dx, here_y + dy


def drift(view: View, seconds: float) -> tuple[float, float]:
    """Returns how far the ground will carry the hero, whichever way they walk for this long."""
    dx = dy = 0.0
    x, y, allies, seat = view.position.x, view.position.y, view.allies, view.hero.seat
    for hazard, kind in _hazards(view):
        if hazard.state != "on" or kind.affects == "monsters" or not hazard.cells.item(cell(x, y)):
            continue
        if kind.push:
            dx, dy = dx + kind.push.x * seconds, dy + kind.push.y * seconds
        if kind.slide:
            # A slide runs on for its speed × its seconds, or to the edge of the ice.
            far_x, far_y = allies.vx.item(seat) * kind.slide, allies.vy.item(seat) * kind.slide
            on_ice = hazard.cells.take(cells(x + far_x * _SHARES, y + far_y * _SHARES))
            share = 1.0 if on_ice.all() else on_ice.argmin().item() / STRIDES
            dx, dy = dx + far_x * share, dy + far_y * share
    return dx, dy


def dangers(run: Run, noticed: int) -> list[Area]:
    """Returns the areas of the announced blasts, and of the hazards near by that hurt or soon
    will."""
    view, areas = run.view, list[Area]()
    for hazard, kind in _hazards(view):
        seen = hazard.state == "on" or (hazard.state == "warned" and hazard.since <= noticed)
        if seen and kind.hurts_heroes(run.content.status):
            x, y = np.array([view.position.x]), np.array([view.position.y])
            areas += [area for area in hazard.areas if area.covers(x, y, NEAR_BY).item()]
    return areas + [blast.area for blast in view.pending_blasts() if blast.start <= noticed]


def nuisance(run: Run, x: Floats, y: Floats) -> Floats | float:
    """Returns a slight cost for each place where the footing is bad."""
    cost: Floats | float = 0.0
    for hazard, kind in _hazards(run.view):
        if hazard.state == "on" and is_bad_footing(run, kind):
            cost = cost + hazard.cells[cells(x, y)] * NUISANCE
    return cost


def is_bad_footing(run: Run, kind: HazardDef) -> bool:
    return kind.affects != "monsters" and bool(kind.push or kind.slide or _slows(run, kind))


def hinders_monsters(run: Run, kind: HazardDef) -> bool:
    """Whether it hurts them, holds them, slows them, blows them back or leaves them open."""
    status = run.content.status.get(kind.apply or "")
    damage = kind.damage if kind.monster_damage is None else kind.monster_damage
    harms = damage or (status and (status.damage or status.holds))
    slows = _slows(run, kind) or (kind.push and kind.push.x > 0)
    opens = status and any(m.stat == "damage_taken" and m.value[0] > 0 for m in status.modifiers)
    return kind.affects != "heroes" and bool(harms or slows or opens)


def _slows(run: Run, kind: HazardDef) -> bool:
    modifiers = run.content.status[kind.apply].modifiers if kind.apply else ()
    return any(one.stat == "move_speed" and one.value[0] < 0 for one in modifiers)


def _hazards(view: View) -> list[tuple[Hazard, HazardDef]]:
    if not (view.site and (kinds := view.site.hazards)):
        return []
    return [(hazard, kinds[hazard.id]) for hazard in view.hazards()]
