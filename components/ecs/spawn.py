"""The one way in and out of the world, which keeps esper and the tables in step."""

from typing import Any

import esper
import numpy as np

from components.ecs.handles import Health, Position, Velocity
from components.ecs.tables import CreatureTable, PooledTable


def spawn_creatures(table: CreatureTable, count: int, x: Any, y: Any, **columns: Any) -> list[int]:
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


def spawn_pooled(table: PooledTable, count: int, x: Any, y: Any, **columns: Any) -> None:
    """Adds shots or pickups, on the entities of spent ones while there are any."""
    entities = table.take_spare(count)
    if len(entities) < count:
        places = [Position() for _ in range(count - len(entities))]
        for place in places:
            place.entity, place.table = esper.create_entity(place), table
        entities = np.append(entities, [place.entity for place in places])
    table.add(entities, x=x, y=y, last_x=x, last_y=y, **columns)
