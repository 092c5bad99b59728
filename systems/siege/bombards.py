"""Halts the monsters that shell the lantern from the edge of the field."""

import numpy as np

from components.ecs.table import Floats
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.run import Clock
from components.siege import SiegeTraits
from components.units import HALF_DEPTH
from data.content import Content

INSIDE = 20.0
"""How far onto the heroes' ground it rolls, so that any hero can get at it."""


def halt(monsters: Monsters, dx: Floats, dy: Floats) -> None:
    """Stops those that are on the field, and holds the fire of those that are not yet."""
    traits = resource(SiegeTraits)
    if not len(rows := traits.bombards[monsters.kind].nonzero()[0]):
        return
    right = resource(Content).rules.siege.right
    placed = np.abs(monsters.x[rows]) <= right - INSIDE
    placed &= np.abs(monsters.y[rows]) <= HALF_DEPTH - INSIDE
    dx[rows[placed]] = dy[rows[placed]] = 0
    rolling = rows[~placed]
    monsters.cast_at[rolling] = resource(Clock).tick + traits.bombards_after[monsters.kind[rolling]]
