"""Fields keep hitting whatever stands in them."""

import esper

from components.combat import GroundEffect
from components.ecs.handles import Position
from components.ecs.world import query
from components.events import SkillCast, emit
from components.units import ticks
from data.schema import shapes
from systems.combat import areas
from systems.system import System


class GroundEffectSystem(System):
    def run(self, tick: int) -> None:
        for entity, patch in query(GroundEffect):
            cast = patch.cast
            if tick >= patch.until or (patch.follows and not esper.entity_exists(cast.caster)):
                esper.delete_entity(entity)
                continue
            if patch.follows:
                position = esper.component_for_entity(cast.caster, Position)
                patch.area = patch.area._replace(x=position.x, y=position.y)
            if tick >= patch.next_hit:
                shape = cast.spell.skill.shape
                assert isinstance(shape, shapes.GroundShape)
                patch.next_hit = tick + ticks(shape.interval)
                areas.strike(cast, patch.area)
                emit(
                    SkillCast(cast.spell, cast.caster, *patch.area[:2], patch.area, moment="pulse")
                )
