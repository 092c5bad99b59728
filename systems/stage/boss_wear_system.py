"""Bosses take more damage the longer that they live, so that no fight drags on."""

from components.ecs.world import query, resource
from components.monsters import Boss
from components.units import ticks
from data.schema.stage import StageDef
from systems.system import System


class BossWearSystem(System):
    period, offset = 6, 1

    def run(self, tick: int) -> None:
        if seconds := resource(StageDef).boss_wear_seconds:
            for _, boss in query(Boss):
                age = (tick - boss.born_at) / ticks(seconds)
                boss.worn = 1 + age * age
