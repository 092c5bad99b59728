"""A beam that lasts follows its caster, sweeps, and keeps hitting what it crosses."""

from components.combat import LastingBeam
from components.ecs.spawn import despawn
from components.ecs.world import query
from components.events import SkillCast, emit
from components.units import ticks
from data.schema import shapes
from systems.combat import aiming, areas, spell_events
from systems.maths import turned, unit
from systems.system import System


class BeamSystem(System):
    def run(self, tick: int) -> None:
        for entity, beam in query(LastingBeam):
            cast, shape = beam.cast, beam.cast.spell.skill.shape
            assert isinstance(shape, shapes.Beam)
            origin = aiming.caster_position(cast) if beam.follows else (cast.x, cast.y)
            if tick >= beam.until or origin is None:
                despawn(entity)
                spell_events.queue("expire", cast.spell, cast.caster, *beam.area[:2], cast.depth)
                continue
            swept = shape.sweep * (tick - beam.start) / (beam.until - beam.start)
            heading = turned(*unit(cast.aim_x - cast.x, cast.aim_y - cast.y), swept)
            beam.area = areas.line_of(cast, shape, origin, heading)
            if tick >= beam.next_hit:
                beam.next_hit = tick + ticks(shape.interval)
                areas.hit_area(cast, beam.area)
                emit(SkillCast(cast.spell, cast.caster, *origin, beam.area, moment="pulse"))
