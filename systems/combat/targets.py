"""Finds monsters, and copies creatures for conditions to read."""

import numpy as np

from components.combat import Targets
from components.ecs import status_masks
from components.ecs.table import Floats, Ints
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.hero import Hero
from components.run import Clock
from components.stats import ActiveEffects

_NO_STATUSES = status_masks.of_one([])


def squared_distances(x: float, y: float, unearths: bool = False) -> Floats:
    """Returns the squared distance to each monster. One that is underground is infinitely far,
    except for a skill that `unearths`."""
    monsters = resource(Monsters)
    dx, dy = monsters.x - x, monsters.y - y
    squares = dx * dx + dy * dy
    if not unearths:
        squares[monsters.hidden_until > resource(Clock).tick] = np.inf
    return squares


def squared_aim_distances(x: float, y: float) -> Floats:
    """As `squared_distances`, but what is in the dark is infinitely far too."""
    squares = squared_distances(x, y)
    squares[resource(Monsters).unlit > 0] = np.inf
    return squares


def nearest(x: float, y: float, within: float, ignored: int = 0) -> int | None:
    """Returns the row of the nearest lit monster whose body is within reach."""
    monsters = resource(Monsters)
    if not monsters.count:
        return None
    gaps = np.sqrt(squared_aim_distances(x, y)) - monsters.size
    if ignored in monsters.row_of:
        gaps[monsters.row_of[ignored]] = np.inf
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
        monsters.status_masks(rows, tick),
        np.zeros(len(rows)),
        np.zeros(len(rows), np.bool_),
    )


def of_hero(hero: Hero) -> Targets:
    active = (key.partition(".") for key in hero.get(ActiveEffects).active)
    statuses = status_masks.of_one([name for kind, _, name in active if kind == "status"])
    return of_ally(hero.seat)._replace(statuses=statuses)


def of_ally(row: int) -> Targets:
    allies, one = resource(Allies), slice(row, row + 1)
    return Targets(
        allies.entity[one].copy(),
        allies.x[one].copy(),
        allies.y[one].copy(),
        allies.health[one] / allies.max_health[one],
        np.zeros(1, np.int64),
        _NO_STATUSES,
        np.zeros(1),
        np.zeros(1, np.bool_),
    )


def at_point(x: float, y: float) -> Targets:
    """Returns a target that is only a place, for an event that happens to nobody."""
    nobody, zero = np.zeros(1, np.int64), np.zeros(1)
    return Targets(nobody, zero + x, zero + y, zero + 1, nobody, _NO_STATUSES, zero, zero > 0)
