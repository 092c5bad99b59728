"""Points a cast the way that its shape says."""

import esper

from components.combat import Cast, SpellBook
from components.ecs.handles import Position, Velocity
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from data.schema import shapes
from systems import party
from systems.maths import direction, length, turned, unit


def pointed(cast: Cast) -> Cast:
    shape = cast.spell.skill.shape
    if not isinstance(shape, shapes.Aimed) or (
        shape.aim == "target" and not (shape.direction or shape.turn)
    ):
        return cast
    degrees = shape.direction
    if shape.turn:
        turns, index = resource(SpellBook).turns, cast.spell.index
        degrees += shape.turn * turns.get(index, 0)
        turns[index] = turns.get(index, 0) + 1
    dx, dy = turned(*_heading(cast, shape), degrees)
    distance = max(1.0, length(cast.aim_x - cast.x, cast.aim_y - cast.y))
    return cast._replace(aim_x=cast.x + dx * distance, aim_y=cast.y + dy * distance)


def needs_target(shape: shapes.Shape) -> bool:
    return not isinstance(shape, shapes.Aimed) or shape.aim == "target"


def caster_position(cast: Cast) -> tuple[float, float] | None:
    """Returns where its caster is now, or None if the caster has gone."""
    if not esper.entity_exists(cast.caster):
        return None
    position = esper.component_for_entity(cast.caster, Position)
    return position.x, position.y


def _heading(cast: Cast, shape: shapes.Aimed) -> tuple[float, float]:
    match shape.aim:
        case "fixed":
            return 1.0, 0.0
        case "random":
            return direction(resource(RngStreams).combat.roll() * 360)
        case "movement" if hero := party.hero_of(cast.caster):
            return hero.facing_x, hero.facing_y
        case "movement" if esper.entity_exists(cast.caster):
            velocity = esper.component_for_entity(cast.caster, Velocity)
            if length(velocity.x, velocity.y) > 1:
                return unit(velocity.x, velocity.y)
    return unit(cast.aim_x - cast.x, cast.aim_y - cast.y)
