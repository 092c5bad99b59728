"""Hazards hurry or slow the towers that stand in them, and the dark stops those that it hides."""

from components.ecs.tables import Allies
from components.ecs.world import query, resource
from components.siege import Tower
from systems.siege.maps.tower_pace import pace_at
from systems.system import System


class TowerPaceSystem(System):
    period, offset = 6, 2

    def run(self, tick: int) -> None:
        allies = resource(Allies)
        for entity, tower in query(Tower):
            row = allies.row(entity)
            pace = pace_at(*allies.position(row))
            if not pace:
                tower.ready_at = max(tower.ready_at, tick + 1) + self.period
            else:
                tower.ready_at += round(self.period * (1 - pace))
