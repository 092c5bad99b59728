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
from systems.ground.terrain import cells
from systems.system import System

PICKUPS_EVERY = 4
"""In ticks. Pickups drift too slowly to get into an obstacle in between."""


class ObstacleSystem(System):
    """It runs last, so that it also catches what was spawned or dropped in this tick."""

    def run(self, tick: int) -> None:
        if not resource(StageDef).obstacles:
            return
        terrain, allies = resource(Terrain), resource(Allies)
        seats = len(party.heroes())
        if not all(_is_clear(terrain, allies, seat) for seat in range(seats)):
            _block(terrain, allies, slice(seats), blocking.heroes_bounds())
        if allies.count > seats:
            _block(terrain, allies, slice(seats, allies.count))
        _block(terrain, resource(Monsters))
        if (pickups := resource(Pickups)).any_new or tick % PICKUPS_EVERY == 0:
            pickups.any_new = False
            _block(terrain, pickups)
        _move_prizes(terrain)


def _move_prizes(terrain: Terrain) -> None:
    # An anchored party's flasks float home.
    if not resource(RunConfig).anchored:
        for _, flask in query(Flask):
            flask.x, flask.y = blocking.open_place(terrain, flask.x, flask.y)
    for _, landmark in query(Landmark):
        landmark.x, landmark.y = blocking.open_place(terrain, landmark.x, landmark.y)


def _is_clear(terrain: Terrain, table: MovingTable, row: int) -> bool:
    x, y = table.position(row)
    step = max(abs(x - table.last_x.item(row)), abs(y - table.last_y.item(row)))
    return step <= blocking.SAFE_STEP and blocking.is_clear(terrain, x, y)


def _block(
    terrain: Terrain,
    table: MovingTable,
    part: slice = slice(None),
    bounds: blocking.Bounds = blocking.FIELD,
) -> None:
    first, x, y = part.start or 0, table.x[part], table.y[part]
    last_x, last_y = table.last_x[part], table.last_y[part]
    across, up = x - last_x, y - last_y
    step = np.maximum(np.abs(across, out=across), np.abs(up, out=up), out=up)
    fast = (step > blocking.SAFE_STEP).nonzero()[0]
    if len(fast) and len(fast := _walkers(table, fast, first)):
        end, start = np.array((x[fast], y[fast])), np.array((last_x[fast], last_y[fast]))
        x[fast], y[fast] = blocking.sweep(terrain, end, start)
    places = cells(x, y)
    rows = terrain.near.take(places).nonzero()[0]
    if len(rows) and len(rows := _walkers(table, rows, first)):
        here, before = (x[rows], y[rows]), (last_x[rows], last_y[rows])
        x[rows], y[rows] = blocking.slide(terrain, here, before, places[rows], bounds)


def _walkers(table: MovingTable, rows: Ints, first: int) -> Ints:
    """Leaves out those that fly. `rows` count from the table's row `first`."""
    return rows[~bodies.flying(table, rows + first if first else rows)]
