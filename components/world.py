"""Queries on the current esper world, in an order that is the same on every machine."""

from collections.abc import Sequence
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

_last_holders: dict[type, int] = {}
"""Where `only` looks first, since every spawn empties esper's own cache. In another world a
guess is either right or raises."""


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def enter(world: str) -> None:
    """esper has one current world, and each run has its own."""
    if esper.current_world != world:
        esper.switch_world(world)


def only(kind: type[_C]) -> _C:
    """The component that a single entity has: the hero's, or the run's own."""
    try:
        return esper.component_for_entity(_last_holders[kind], kind)
    except KeyError:
        _last_holders[kind], component = esper.get_component(kind)[0]
        return component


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
