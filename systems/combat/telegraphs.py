"""Lands casts whose warning has run out."""

import esper

from components.ground import Telegraph
from components.store.crowd import Monsters
from components.world import each, only
from systems.rules.combat import casting, statuses
from systems.system import System


class TelegraphSystem(System):
    period, offset = 2, 0

    def run(self, tick: int) -> None:
        for entity, telegraph in list(each(Telegraph)):
            if telegraph.needs_caster and _broken(telegraph.cast.caster, tick):
                esper.delete_entity(entity)
            elif tick >= telegraph.lands:
                esper.delete_entity(entity)
                casting.release(telegraph.cast, telegraph.area)


def _broken(caster: int, tick: int) -> bool:
    row = only(Monsters).row_of.get(caster)
    return row is None or statuses.is_held(row, tick)
