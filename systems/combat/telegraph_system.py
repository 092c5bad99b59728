"""Lands casts whose warning has run out."""

from components.combat import Telegraph
from components.ecs.spawn import despawn
from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from systems.combat import casting, statuses
from systems.system import System


class TelegraphSystem(System):
    period, offset = 2, 0

    def run(self, tick: int) -> None:
        for entity, telegraph in list(query(Telegraph)):
            if telegraph.needs_caster and _interrupted(telegraph.cast.caster, tick):
                despawn(entity)
            elif tick >= telegraph.lands:
                despawn(entity)
                casting.release(telegraph.cast, telegraph.area)


def _interrupted(caster: int, tick: int) -> bool:
    row = resource(Monsters).row_of.get(caster)
    return row is None or statuses.is_disabled(row, tick)
