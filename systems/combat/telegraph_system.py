"""Lands casts whose warning has run out."""

from components.combat import Telegraph
from components.ecs.spawn import despawn
from components.ecs.world import query
from systems.combat import casting, spell_events
from systems.system import System


class TelegraphSystem(System):
    period, offset = 2, 0

    def run(self, tick: int) -> None:
        for entity, telegraph in list(query(Telegraph)):
            if telegraph.needs_caster and casting.is_interrupted(telegraph.cast.caster, tick):
                despawn(entity)
            elif tick >= telegraph.lands:
                despawn(entity)
                casting.release(telegraph.cast, telegraph.area)
                if telegraph.area:
                    cast = telegraph.cast
                    spell_events.queue(
                        "land", cast.spell, cast.caster, cast.aim_x, cast.aim_y, cast.depth
                    )
