"""Queries on the current esper world, in an order that is the same on every machine."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import esper
import numpy as np

from components.store.body import Health, Position, Velocity
from components.store.crowd import Creatures, Fleeting

_C = TypeVar("_C")

TICKS_PER_SECOND = 60
HALF_WIDTH, HALF_DEPTH = 320.0, 150.0
METRE = 10.0
NEVER = 2**60


class _Singles(dict[type, Any]):
    """What `only` has found. esper's own cache is emptied by every spawn."""

    world = ""

    def __missing__(self, kind: type) -> Any:
        self[kind] = esper.get_component(kind)[0][1]
        return self[kind]


_singles = _Singles()
only: Callable[[type[_C]], _C] = _singles.__getitem__
"""The component that a single entity has: the hero's, or the run's own."""


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def enter(world: str) -> None:
    """esper has one current world, and each run has its own."""
    if not esper.current_world == _singles.world == world:
        esper.switch_world(world)
        _singles.clear()
        _singles.world = world


def maybe(kind: type[_C]) -> _C | None:
    """As `only`, for what some runs lack."""
    found = esper.get_component(kind)
    return found[0][1] if found else None


def each(kind: type[_C]) -> Sequence[tuple[int, _C]]:
    """Every entity with the component, oldest first. Never use it on the crowd."""
    found = esper.get_component(kind)
    return sorted(found) if len(found) > 1 else found


def create(table: Creatures, count: int, x: Any, y: Any, **columns: Any) -> list[int]:
    """Makes entities, each with a row in the table and the handles on it."""
    entities = []
    for _ in range(count):
        place, velocity, health = Position(), Velocity(), Health()
        entity = esper.create_entity(place, velocity, health)
        place.entity = velocity.entity = health.entity = entity
        place.table = velocity.table = health.table = table
        entities.append(entity)
    table.add(entities, x=x, y=y, last_x=x, last_y=y, **columns)
    return entities


def launch(table: Fleeting, count: int, x: Any, y: Any, **columns: Any) -> None:
    """Adds shots or pickups, on the entities of spent ones while there are any."""
    entities = table.take_spare(count)
    if len(entities) < count:
        places = [Position() for _ in range(count - len(entities))]
        for place in places:
            place.entity, place.table = esper.create_entity(place), table
        entities = np.append(entities, [place.entity for place in places])
    table.add(entities, x=x, y=y, last_x=x, last_y=y, **columns)
