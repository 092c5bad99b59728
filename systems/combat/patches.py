"""Fields keep hitting whatever stands in them."""

import esper

from components.events import Released, tell
from components.ground import Patch
from components.store.body import Position
from components.world import each, ticks
from data.schema import shapes
from systems.rules.combat import areas
from systems.system import System


class PatchSystem(System):
    def run(self, tick: int) -> None:
        for entity, patch in each(Patch):
            cast = patch.cast
            if tick >= patch.until or (patch.follows and not esper.entity_exists(cast.caster)):
                esper.delete_entity(entity)
                continue
            if patch.follows:
                position = esper.component_for_entity(cast.caster, Position)
                patch.area = patch.area._replace(x=position.x, y=position.y)
            if tick >= patch.next_hit:
                shape = cast.spell.skill.shape
                assert isinstance(shape, shapes.Ground)
                patch.next_hit = tick + ticks(shape.interval)
                areas.strike(cast, patch.area)
                tell(Released(cast.spell, cast.caster, *patch.area[:2], patch.area, moment="pulse"))
