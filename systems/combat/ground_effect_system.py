"""Ground effects keep hitting whatever stands in them."""

import esper

from components.combat import GroundEffect
from components.ecs.handles import Position
from components.ecs.spawn import despawn
from components.ecs.world import query
from components.events import SkillCast, emit
from components.units import ticks
from data.schema import shapes
from systems.combat import areas
from systems.system import System


class GroundEffectSystem(System):
    def run(self, tick: int) -> None:
        for entity, ground in query(GroundEffect):
            cast = ground.cast
            if tick >= ground.until or (ground.follows and not esper.entity_exists(cast.caster)):
                despawn(entity)
                continue
            if ground.follows:
                position = esper.component_for_entity(cast.caster, Position)
                ground.area = ground.area._replace(x=position.x, y=position.y)
            if tick >= ground.next_hit:
                shape = cast.spell.skill.shape
                assert isinstance(shape, shapes.GroundShape)
                ground.next_hit = tick + ticks(shape.interval)
                areas.hit_area(cast, ground.area)
                emit(
                    SkillCast(
                        cast.spell, cast.caster, *ground.area[:2], ground.area, moment="pulse"
                    )
                )
