"""Ends the shots that are about to fly into an obstacle that stops them."""

import numpy as np

from components.ecs.tables import Shots
from components.ecs.world import resource
from components.events import ShotsStopped, emit
from components.ground import Terrain
from components.units import TICKS_PER_SECOND
from data.schema.stage import StageDef
from systems.ground.terrain import cells
from systems.system import System

_AHEAD = np.arange(7)[:, None] / 3 / TICKS_PER_SECOND
"""Close enough together that no shot passes the thinnest obstacle between two."""


class ShotStopSystem(System):
    """It runs before shots move, so that they hit nothing behind the obstacle."""

    period, offset = 2, 1

    def run(self, tick: int) -> None:
        shots = resource(Shots)
        if not (shots.count and resource(StageDef).obstacles):
            return
        if (stops := resource(Terrain).stops_shots) is None:
            return
        blocked = stops.take(cells(shots.x + shots.vx * _AHEAD, shots.y + shots.vy * _AHEAD))
        if not np.count_nonzero(blocked):
            return
        if len(rows := (blocked.any(axis=0) & (shots.orbit == 0) & (shots.dead == 0)).nonzero()[0]):
            shots.mark_dead(rows)
            emit(ShotsStopped(shots.x[rows], shots.y[rows]))
