"""Damage over time."""

from components.combat import Fray, Hits
from components.store.crowd import Monsters
from components.world import TICKS_PER_SECOND, only
from data.content import Content
from systems.rules.combat import statuses
from systems.system import System


class AfflictionSystem(System):
    period, offset = 30, 15

    def run(self, tick: int) -> None:
        monsters = only(Monsters)
        for name in monsters.statuses(tick):
            if damage := only(Content).status[name].damage * self.period / TICKS_PER_SECOND:
                bearers = (monsters.until(name) > tick).nonzero()[0]
                only(Fray).hits.append(Hits(statuses.source_of(name), bearers, damage))
