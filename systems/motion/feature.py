"""Plugs the motion words into any run whose content uses one."""

from components import motion
from components.combat import Burst, Cast, LastingBeam
from components.config import RunConfig
from components.ecs.table import Ints
from components.ecs.tables import Shots
from components.ecs.world import add_resources, resource
from components.motion import Ricochets
from components.run import Clock
from components.units import ticks
from data.content import Content
from data.schema import shapes
from data.schema.cards import SkillDef
from data.schema.fields import at
from systems.combat import spells
from systems.feature import Feature
from systems.motion import ricochets
from systems.motion.beam_system import BeamSystem
from systems.motion.burst_system import BurstSystem
from systems.motion.shot_path_system import ShotPathSystem

LONGEST_REBOUNDING = 20
"""Seconds. A shot with rebounds left flies until it meets an edge, or for this long."""


class MotionFeature(Feature):
    systems = {"heroes": (BurstSystem,), "casts": (BeamSystem, ShotPathSystem)}
    columns = (
        motion.BOUNCES_LEFT,
        motion.REBOUNDS_LEFT,
        motion.CURVE,
        motion.GRAVITY,
        motion.FLIGHT,
    )
    hashed = {
        Burst: "cast left next_at windup needs_caster",
        LastingBeam: "cast area start until next_hit follows",
        Ricochets: "hit",
    }

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        ricochet = any(m.stat == "ricochets" for c in content.cards.values() for m in c.modifiers)
        return ricochet or any(map(_uses_motion, content.skill.values()))

    def set_up(self) -> None:
        add_resources(Ricochets())

    def on_fire(self, cast: Cast, rows: slice) -> None:
        spell, shape, shots = cast.spell, cast.spell.skill.shape, resource(Shots)
        if not isinstance(shape, shapes.Projectile):
            return
        bounces = spells.counted(spell, (0,), "ricochets")
        if not (bounces or _bends(shape)):
            return
        tick = resource(Clock).tick
        motion.FLIGHT.values[rows] = shots.until[rows] - tick
        motion.CURVE.values[rows], motion.GRAVITY.values[rows] = shape.curve, shape.gravity
        if rebounds := int(at(shape.rebounds, spell.level)):
            motion.REBOUNDS_LEFT.values[rows] = rebounds
            shots.until[rows] = tick + ticks(LONGEST_REBOUNDING)
        if at(shape.bounces, spell.level):
            bounces += spells.counted(spell, shape.bounces, "bounces")
        if bounces:
            motion.BOUNCES_LEFT.values[rows] = bounces
            resource(Ricochets).hit.update((shot, []) for shot in shots.entity[rows].tolist())

    def on_shots_hit(self, shots: Ints, monsters: Ints) -> None:
        ricochets.bounce(shots, monsters)


def _bends(shape: shapes.Projectile) -> bool:
    return any((*shape.bounces, *shape.rebounds, shape.curve, shape.gravity))


def _uses_motion(skill: SkillDef) -> bool:
    shape = skill.shape
    lasts = isinstance(shape, shapes.Beam) and any(shape.seconds)
    return max(skill.burst) > 1 or lasts or (isinstance(shape, shapes.Projectile) and _bends(shape))
