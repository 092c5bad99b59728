"""Ground effects keep hitting whatever stands in them."""

import numpy as np

from components.combat import GroundEffect
from components.ecs.spawn import despawn
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.events import SkillCast, emit
from components.monsters import Bestiary
from components.units import ticks
from data.schema import shapes
from systems.combat import aiming, areas, spell_events
from systems.system import System

MINE_CHECK_EVERY = 3


class GroundEffectSystem(System):
    def run(self, tick: int) -> None:
        for entity, ground in query(GroundEffect):
            cast = ground.cast
            position = aiming.caster_position(cast) if ground.follows else ground.area[:2]
            if tick >= ground.until or position is None or ground.uses_left == 0:
                despawn(entity)
                spell_events.queue("expire", cast.spell, cast.caster, *ground.area[:2], cast.depth)
                continue
            if ground.follows:
                ground.area = ground.area._replace(x=position[0], y=position[1])
            if tick >= ground.next_hit:
                _pulse(ground, tick)


def _pulse(ground: GroundEffect, tick: int) -> None:
    cast, shape = ground.cast, ground.cast.spell.skill.shape
    assert isinstance(shape, shapes.GroundShape)
    if ground.uses_left is not None:
        ground.next_hit = tick + MINE_CHECK_EVERY
        if not _senses_foe(ground, shape, tick):
            return
        ground.uses_left -= 1
    ground.next_hit = tick + ticks(shape.interval)
    areas.hit_area(cast, ground.area)
    emit(SkillCast(cast.spell, cast.caster, *ground.area[:2], ground.area, moment="pulse"))


def _senses_foe(mine: GroundEffect, shape: shapes.GroundShape, tick: int) -> bool:
    allies, monsters = resource(Allies), resource(Monsters)
    around = mine.area._replace(radius=shape.sense or mine.area.radius)
    if mine.cast.spell.hostile:
        return bool(np.count_nonzero(around.covers(allies.x, allies.y, 0.0) & (allies.health > 0)))
    near = around.covers(monsters.x, monsters.y, monsters.size) & (monsters.hidden_until <= tick)
    if mine.cast.spell.skill.grounded:
        near &= ~resource(Bestiary).flies[monsters.kind]
    if shape.ignores_chaff:
        near &= ~resource(Bestiary).chaff[monsters.kind]
    return bool(np.count_nonzero(near))
