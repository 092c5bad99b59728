"""Towers follow their owner's stats, and repair themselves if a card says so."""

from components.ecs.world import query
from components.siege import Tower
from components.units import TICKS_PER_SECOND
from systems.siege import structures
from systems.stats.stat_values import stat
from systems.system import System


class TowerUpkeepSystem(System):
    period, offset = 30, 8

    def run(self, tick: int) -> None:
        for entity, tower in query(Tower):
            structures.apply_stats(entity, tower)
            structures.repair(
                entity, stat(tower.owner, "tower_mending") * self.period / TICKS_PER_SECOND
            )
