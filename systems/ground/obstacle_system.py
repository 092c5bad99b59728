"""Moves whatever has entered an obstacle back out of it."""

import numpy as np

from components.config import RunConfig
from components.ecs.table import Ints
from components.ecs.tables import Allies, Monsters, MovingTable, Pickups
from components.ecs.world import query, resource
from components.ground import Terrain
from components.loot import Landmark
from components.stage import Flask
from data.schema.stage import StageDef
from systems import party
from systems.ground import blocking, bodies
from systems.ground.terrain import cell, cells
from systems.system import System


class ObstacleSystem(System):
    """It runs last, so that it also catches what was spawned or dropped in this tick."""

    def run(self, tick: int) -> None:
        if not resource(StageDef).obstacles:
            return
        terrain, allies = resource(Terrain), resource(Allies)
        seats = len(party.heroes())
        if not all(_is_clear(terrain, allies, seat) for seat in range(seats)):
            _block(terrain, allies, slice(seats), blocking.heroes_bounds())
        _block(terrain, allies, slice(seats, allies.count))
        for table in (resource(Monsters), resource(Pickups)):
            _block(terrain, table, slice(table.count))
        # An anchored party's flasks float home.
        flasks = () if resource(RunConfig).anchored else query(Flask)
        for _, flask in flasks:
            flask.x, flask.y = blocking.open_place(terrain, flask.x, flask.y)
        for _, landmark in query(Landmark):
            landmark.x, landmark.y = blocking.open_place(terrain, landmark.x, landmark.y)


def _is_clear(terrain: Terrain, table: MovingTable, row: int) -> bool:
    """Whether one body needs no blocking, at a fraction of numpy's cost."""
    x, y = table.x.item(row), table.y.item(row)
    step = max(abs(x - table.last_x.item(row)), abs(y - table.last_y.item(row)))
    return step <= blocking.SAFE_STEP and not terrain.near.item(cell(x, y))


def _block(
    terrain: Terrain, table: MovingTable, part: slice, bounds: blocking.Bounds = blocking.FIELD
) -> None:
    first = part.start or 0
    if first == part.stop:
        return
    now, last, _ = (pair[:, part] for pair in table.motion())
    step = now - last
    long_x, long_y = np.abs(step, out=step) > blocking.SAFE_STEP
    if len(fast := (long_x | long_y).nonzero()[0]) and len(fast := _walkers(table, fast, first)):
        now[:, fast] = blocking.sweep(terrain, now[:, fast], last[:, fast])
    places = cells(now[0], now[1])
    rows = terrain.near.take(places).nonzero()[0]
    if len(rows) and len(rows := _walkers(table, rows, first)):
        # Row by row, since numpy would first copy the whole of a pair.
        here, before = (np.array((x.take(rows), y.take(rows))) for x, y in (now, last))
        moved = blocking.slide(terrain, here, before, places.take(rows), bounds)
        now[0][rows], now[1][rows] = moved


def _walkers(table: MovingTable, rows: Ints, first: int) -> Ints:
    """Leaves out those that fly. `rows` count from the table's row `first`."""
    return rows[~bodies.flying(table, rows + first)]
