"""Queries on the current esper world, in an order that is the same on every machine."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any, TypeVar

import esper

from components.store.body import Handle, Health, Position, Velocity
from components.store.crowd import Creatures, Movers

_C = TypeVar("_C")

TICKS_PER_SECOND = 60
HALF_WIDTH, HALF_DEPTH = 320.0, 150.0
METRE = 10.0
NEVER = 2**60


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def only(kind: type[_C]) -> _C:
    """The component that a single entity has: the hero's, or the run's own."""
    return esper.get_component(kind)[0][1]


def each(kind: type[_C]) -> Sequence[tuple[int, _C]]:
    """Every entity with the component, oldest first. Never use it on the crowd."""
    found = esper.get_component(kind)
    return sorted(found, key=itemgetter(0)) if len(found) > 1 else found


def create(table: Movers, count: int, x: Any, y: Any, **columns: Any) -> list[int]:
    """Makes entities, each with a row in the table and the handles on it. Shots and
    pickups come and go by the hundred, and each handle costs them time, so they get only one."""
    kinds: tuple[type[Handle], ...] = (Position,)
    if isinstance(table, Creatures):
        kinds += (Velocity, Health)
    handles = [[kind(table) for _ in range(count)] for kind in kinds]
    entities = list(map(esper.create_entity, *handles))
    for of_one_kind in handles:
        for handle, entity in zip(of_one_kind, entities, strict=True):
            handle.entity = entity
    table.add(entities, x=x, y=y, last_x=x, last_y=y, **columns)
    return entities
