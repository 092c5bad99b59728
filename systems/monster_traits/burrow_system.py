"""Monsters that burrow dive as they travel, and come up to attack."""

from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.monsters import DIVES_AT, Bestiary
from components.units import HALF_WIDTH, ticks
from systems.combat import statuses
from systems.system import System

SURFACES_WITHIN = 24.0
"""It comes up this far from its target's body."""


class BurrowSystem(System):
    period, offset = 8, 5

    def run(self, tick: int) -> None:
        monsters, bestiary = resource(Monsters), resource(Bestiary)
        if "burrows" not in bestiary.traits_seen:
            return
        burrows = bestiary.burrows[monsters.kind]
        arrived = monsters.target_distance <= monsters.size + SURFACES_WITHIN
        monsters.hidden_until[burrows & arrived] = 0
        due = burrows & ~arrived & (DIVES_AT.values <= tick) & (monsters.x < HALF_WIDTH)
        for row in due.nonzero()[0].tolist():
            turns = bestiary.kinds[monsters.kind[row]].burrows
            if turns and not statuses.is_disabled(row, tick):
                monsters.hidden_until[row] = tick + ticks(turns.under)
                DIVES_AT.values[row] = tick + ticks(turns.under + turns.above)
