"""Turns monsters' headings round obstacles."""

import numpy as np

from components.ecs.table import Floats, Ints, Mask
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.ground import Terrain
from components.monsters import Bestiary
from components.stage import DRINKS, MARCHING, PACE, Light
from systems.ground import routes
from systems.ground.terrain import cells

LOOKS_AHEAD = 10.0
"""A marching monster leaves its formation for an obstacle this near."""


def detour(dx: Floats, dy: Floats) -> None:
    monsters, allies, terrain = resource(Monsters), resource(Allies), resource(Terrain)
    walks = ~resource(Bestiary).flies.take(monsters.kind)
    if len(rows := (walks & (MARCHING.values > 0)).nonzero()[0]):
        stopped = rows[terrain.solid[cells(monsters.x[rows] - LOOKS_AHEAD, monsters.y[rows])]]
        MARCHING.values[stopped], PACE.values[stopped], walks[rows] = 0, 1.0, False
    if resource(Light).oil and np.count_nonzero(drinks := DRINKS.values > 0):
        lantern = resource(Light)
        _turn(walks & drinks & ((dx != 0) | (dy != 0)), lantern.x, lantern.y, dx, dy)
        walks &= ~drinks
    for entity, x, y in zip(allies.entity.tolist(), allies.x, allies.y, strict=True):
        if not np.count_nonzero(walks):
            break
        theirs = walks & (monsters.target == entity)
        _turn(theirs, x, y, dx, dy)
        walks ^= theirs


def _turn(chosen: Mask, goal_x: float, goal_y: float, dx: Floats, dy: Floats) -> None:
    monsters = resource(Monsters)
    rows: Ints = chosen.nonzero()[0]
    if len(rows):
        x, y = monsters.x.take(rows), monsters.y.take(rows)
        hidden, way_x, way_y = routes.detours(resource(Terrain), x, y, goal_x, goal_y)
        rows = rows.take(hidden)
        dx[rows], dy[rows] = way_x, way_y
