"""Sets off the repeats of a cast, from wherever its caster now is."""

from components.combat import Burst
from components.ecs.spawn import despawn
from components.ecs.world import query
from components.units import ticks
from systems.combat import aiming, casting
from systems.system import System


class BurstSystem(System):
    def run(self, tick: int) -> None:
        for entity, burst in list(query(Burst)):
            if tick < burst.next_at:
                continue
            cast, position = burst.cast, aiming.caster_position(burst.cast)
            if burst.needs_caster and casting.is_interrupted(cast.caster, tick):
                despawn(entity)
                continue
            if position and cast.spell.role != "effect":
                cast = cast._replace(x=position[0], y=position[1])
            casting.set_off(cast, burst.windup, burst.needs_caster)
            burst.left -= 1
            burst.next_at = tick + max(1, ticks(cast.spell.skill.burst_gap))
            if not burst.left:
                despawn(entity)
