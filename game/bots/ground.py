"""How bots walk round obstacles, and keep out of hazards."""

import numpy as np

from components.areas import Area
from components.ecs.table import Floats
from game.run import Run
from game.view import View
from systems.ground import blocking, routes
from systems.ground.terrain import cells

STRIDES = 6
_TIMES = np.arange(1, STRIDES + 1)[:, None]
NUISANCE = 0.6
"""The danger of ground that only slows, pushes or is slippery."""
BLOCKED_WAY = 0.1
"""What it costs to press against an obstacle, so that a way that is open wins a tie."""


def walked(view: View, x: Floats, y: Floats) -> tuple[Floats, Floats, Floats | float]:
    """Returns where heading for each place would leave the hero, and what that costs."""
    if not (terrain := view.terrain):
        return x, y, 0.0
    place = np.array([[view.position.x], [view.position.y]]).repeat(len(x), axis=1)
    step = (np.array((x, y)) - place) / STRIDES
    if not terrain.near[cells(*(place[:, None] + step[:, None] * _TIMES))].any():
        return x, y, 0.0
    for _ in range(STRIDES):
        ahead = place + step
        place = blocking.slide(terrain, ahead, place, cells(ahead[0], ahead[1]))
    return place[0], place[1], (np.abs(place[0] - x) + np.abs(place[1] - y) > 1) * BLOCKED_WAY


def next_toward(view: View, x: float, y: float) -> tuple[float, float]:
    """Returns a point as far off as the goal, in the direction in which the way to it starts."""
    if not view.terrain:
        return x, y
    here_x, here_y = view.position.x, view.position.y
    dx, dy = routes.way_round(view.terrain, here_x, here_y, x - here_x, y - here_y)
    return here_x + dx, here_y + dy


def dangers(run: Run, noticed: int) -> list[Area]:
    """Returns the areas of the announced blasts, and of the hazards that hurt or soon will."""
    view, areas = run.view, list[Area]()
    for hazard in view.hazards() if view.stage else ():
        kind = run.content.stage[run.config.stage or ""].hazards[hazard.id]
        seen = hazard.state == "on" or (hazard.state == "warned" and hazard.since <= noticed)
        if seen and kind.hurts_heroes(run.content.status):
            areas += hazard.areas
    return areas + [blast.area for blast in view.pending_blasts() if blast.start <= noticed]


def nuisance(run: Run, x: Floats, y: Floats) -> Floats | float:
    """Returns a slight cost for each place where the footing is bad."""
    cost: Floats | float = 0.0
    for hazard in run.view.hazards():
        kind = run.content.stage[run.config.stage or ""].hazards[hazard.id]
        status = run.content.status.get(kind.apply or "")
        slows = status and any(m.stat == "move_speed" and m.value[0] < 0 for m in status.modifiers)
        if (
            hazard.state == "on"
            and kind.affects != "monsters"
            and (slows or kind.push or kind.slide)
        ):
            cost = cost + hazard.cells[cells(x, y)] * NUISANCE
    return cost
