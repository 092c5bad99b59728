"""Knocks monsters back."""

import numpy as np

from components.ecs.table import Floats, Ints
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.monsters import Bestiary


def knock_back(rows: Ints, x: Floats | float, y: Floats | float, speed: float) -> None:
    """Sets them moving away from a point. Their steering then slows them again."""
    monsters = resource(Monsters)
    dx, dy = monsters.x[rows] - x, monsters.y[rows] - y
    resistance = resource(Bestiary).knockback_resistance[monsters.rank[rows]]
    push = speed * (1 - resistance) / (np.sqrt(dx * dx + dy * dy) + 1)
    monsters.vx[rows] = monsters.vx[rows] * resistance + dx * push
    monsters.vy[rows] = monsters.vy[rows] * resistance + dy * push
