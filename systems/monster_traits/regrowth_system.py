"""Monsters that regrow regain health, unless a status stops it."""

import numpy as np

from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.monsters import Bestiary
from components.units import TICKS_PER_SECOND
from systems.combat import healing
from systems.system import System


class RegrowthSystem(System):
    period, offset = 30, 21

    def run(self, tick: int) -> None:
        monsters, bestiary = resource(Monsters), resource(Bestiary)
        if "regrows" in bestiary.traits_seen:
            shares = bestiary.regrows[monsters.kind] * (self.period / TICKS_PER_SECOND)
            rows = np.flatnonzero((shares > 0) & (monsters.health > 0))
            healing.heal_monsters(rows, shares[rows])
