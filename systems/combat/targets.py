"""Finding monsters, and copying them for conditions to read."""

import numpy as np

from components.combat import Targets
from components.ecs.table import Floats, Ints
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.run import Clock
from components.stats import ActiveEffects


def squared_distances(x: float, y: float) -> Floats:
    """To each monster. One that is underground is infinitely far."""
    monsters = resource(Monsters)
    dx, dy = monsters.x - x, monsters.y - y
    squares = dx * dx + dy * dy
    squares[monsters.hidden_until > resource(Clock).tick] = np.inf
    return squares


def nearest(x: float, y: float, within: float, but: int = 0) -> int | None:
    """The row of the nearest monster whose body is within reach, other than the entity `but`."""
    monsters = resource(Monsters)
    if not monsters.count:
        return None
    gaps = np.sqrt(squared_distances(x, y)) - monsters.size
    if but in monsters.row_of:
        gaps[monsters.row_of[but]] = np.inf
    row = int(gaps.argmin())
    return row if gaps[row] <= within else None


def of_monsters(rows: Ints) -> Targets:
    monsters, tick = resource(Monsters), resource(Clock).tick
    return Targets(
        monsters.entity[rows],
        monsters.x[rows],
        monsters.y[rows],
        monsters.health[rows] / monsters.max_health[rows],
        monsters.rank[rows],
        {status: monsters.until(status)[rows] > tick for status in monsters.statuses(tick)},
        np.zeros(len(rows)),
        np.zeros(len(rows), np.bool_),
    )


def of_hero() -> Targets:
    held = (key.partition(".") for key in resource(ActiveEffects).active)
    statuses = {name: np.ones(1, np.bool_) for kind, _, name in held if kind == "status"}
    return of_ally(0)._replace(statuses=statuses)


def of_ally(row: int) -> Targets:
    allies, one = resource(Allies), slice(row, row + 1)
    return Targets(
        allies.entity[one].copy(),
        allies.x[one].copy(),
        allies.y[one].copy(),
        allies.health[one] / allies.max_health[one],
        np.zeros(1, np.int64),
        {},
        np.zeros(1),
        np.zeros(1, np.bool_),
    )
