"""Throwing monsters about."""

import numpy as np

from components.monsters import Bestiary
from components.store.crowd import Monsters
from components.store.table import Floats, Ints
from components.world import only


def knock_back(rows: Ints, x: Floats | float, y: Floats | float, speed: float) -> None:
    """Sets them moving away from a point. Their steering then wins them back."""
    monsters = only(Monsters)
    dx, dy = monsters.x[rows] - x, monsters.y[rows] - y
    footing = only(Bestiary).footing[monsters.rank[rows]]
    push = speed * (1 - footing) / (np.sqrt(dx * dx + dy * dy) + 1)
    monsters.vx[rows] = monsters.vx[rows] * footing + dx * push
    monsters.vy[rows] = monsters.vy[rows] * footing + dy * push
