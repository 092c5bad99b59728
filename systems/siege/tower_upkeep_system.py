"""Towers follow their owner's stats and their neighbours' auras, and repair themselves if either
says so."""

from components.ecs.world import query
from components.siege import Tower
from components.units import TICKS_PER_SECOND
from systems.siege import auras, structures
from systems.stats.stat_values import stat
from systems.system import System


class TowerUpkeepSystem(System):
    period, offset = 30, 8

    def run(self, tick: int) -> None:
        auras.refresh()
        for entity, tower in query(Tower):
            structures.apply_stats(entity, tower)
            mending = stat(tower.owner, "tower_mending") + tower.boost.mending
            structures.repair(entity, mending * self.period / TICKS_PER_SECOND)
