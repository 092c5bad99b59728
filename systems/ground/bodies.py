"""Says which bodies are off the ground."""

import numpy as np

from components.ecs.table import Ints, Mask
from components.ecs.tables import Monsters, MovingTable, Pickups
from components.ecs.world import query, resource
from components.monsters import Bestiary
from components.skills import Minion
from data.content import Content


def flying(table: MovingTable, rows: Ints) -> Mask:
    """A monster or a summon flies if its kind does, and a pickup on its way to a hero."""
    if isinstance(table, Monsters):
        return resource(Bestiary).flies.take(table.kind.take(rows))
    if isinstance(table, Pickups):
        return table.pulled[rows] > 0
    kinds = resource(Content).monster
    fliers = [entity for entity, minion in query(Minion) if kinds[minion.monster].flies]
    return np.array([entity in fliers for entity in table.entity[rows].tolist()], np.bool_)
