"""Damage over time."""

from components.combat import CombatQueues, MonsterHits
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.units import TICKS_PER_SECOND
from data.content import Content
from systems.combat import statuses
from systems.system import System


class DamageOverTimeSystem(System):
    period, offset = 30, 15

    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        for name in monsters.statuses(tick):
            if damage := resource(Content).status[name].damage * self.period / TICKS_PER_SECOND:
                bearers = (monsters.until(name) > tick).nonzero()[0]
                resource(CombatQueues).hits.append(
                    MonsterHits(statuses.source_of(name), bearers, damage)
                )
