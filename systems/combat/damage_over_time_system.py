"""Queues the damage of monsters' statuses, such as burning."""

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
        for name in resource(Monsters).statuses(tick):
            if damage := resource(Content).status[name].damage * self.period / TICKS_PER_SECOND:
                for source, has in statuses.bearers(name, tick):
                    hits = MonsterHits(
                        source, has.nonzero()[0], damage, true_damage=not source.owner
                    )
                    resource(CombatQueues).hits.append(hits)
