"""Towers follow the hero's stats, and mend themselves if a card says so."""

from components.siege import Tower
from components.world import TICKS_PER_SECOND, each
from systems.rules.siege import towers
from systems.rules.stats import stat
from systems.system import System


class UpkeepSystem(System):
    period, offset = 30, 8

    def run(self, tick: int) -> None:
        for entity, tower in each(Tower):
            towers.refit(entity, tower)
            towers.mend(entity, stat("tower_mending") * self.period / TICKS_PER_SECOND)
