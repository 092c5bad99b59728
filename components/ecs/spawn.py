"""The way in and out of the world, which keeps esper and the tables in step."""

from typing import Any

import esper
import numpy as np

from components.ecs.handles import Health, Position, Velocity
from components.ecs.tables import CreatureTable, PooledTable


def spawn(*components: object) -> int:
    """Creates an entity that has no row, such as a warning or a chest."""
    return esper.create_entity(*components)


def spawn_creatures(table: CreatureTable, count: int, x: Any, y: Any, **columns: Any) -> list[int]:
    """Creates entities, each with a row in the table and the handles on that row."""
    entities = []
    for _ in range(count):
        position, velocity, health = Position(), Velocity(), Health()
        entity = esper.create_entity(position, velocity, health)
        position.entity = velocity.entity = health.entity = entity
        position.table = velocity.table = health.table = table
        entities.append(entity)
    table.add(entities, x=x, y=y, last_x=x, last_y=y, **columns)
    return entities


def spawn_pooled(table: PooledTable, count: int, x: Any, y: Any, **columns: Any) -> None:
    """Adds shots or pickups, reusing the entities of spent ones while there are any."""
    entities = table.take_spare(count)
    if len(entities) < count:
        positions = [Position() for _ in range(count - len(entities))]
        for position in positions:
            position.entity, position.table = esper.create_entity(position), table
        entities = np.append(entities, [position.entity for position in positions])
    table.add(entities, x=x, y=y, last_x=x, last_y=y, **columns)


def despawn(entity: int) -> None:
    """Removes any entity at the end of the tick. For many rows at once, use `Table.mark_dead`."""
    if position := esper.try_component(entity, Position):
        position.table.mark_dead(position.table.row(entity))
    else:
        esper.delete_entity(entity)


def remove_all(*kinds: type) -> None:
    """Removes, at once, every entity with one of these components. None of them may have a row."""
    for kind in kinds:
        found: list[tuple[int, object]] = list(esper.get_component(kind))
        for entity, _ in found:
            if esper.entity_exists(entity):
                esper.delete_entity(entity)
    esper.clear_dead_entities()
