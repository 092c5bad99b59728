"""Points a cast the way that its shape says."""

import esper
import numpy as np

from components.areas import Cone
from components.combat import Cast, SpellBook
from components.config import RunConfig
from components.ecs.handles import Position, Velocity
from components.ecs.rng import RngStreams
from components.ecs.tables import Monsters
from components.ecs.world import resource
from data.schema import shapes
from systems import party
from systems.combat import spells, targets
from systems.maths import direction, length, turned, unit


def pointed(cast: Cast) -> Cast:
    shape = cast.spell.skill.shape
    if not isinstance(shape, shapes.Aimed) or (
        shape.aim == "target" and not (shape.direction or shape.turn)
    ):
        return cast
    degrees = shape.direction
    if shape.turn:
        degrees += shape.turn * resource(SpellBook).count_use("turn", cast.spell)
    dx, dy = turned(*_heading(cast, shape), degrees)
    if shape.cone and (foe := _foe_in_cone(cast, shape, dx, dy)):
        return cast._replace(aim_x=foe[0], aim_y=foe[1])
    distance = max(1.0, length(cast.aim_x - cast.x, cast.aim_y - cast.y))
    return cast._replace(aim_x=cast.x + dx * distance, aim_y=cast.y + dy * distance)


def holds_fire(cast: Cast) -> bool:
    """Whether it has a `cone`, with no foe in it."""
    shape = cast.spell.skill.shape
    if not (isinstance(shape, shapes.Aimed) and shape.cone):
        return False
    # A random heading cannot be known beforehand.
    return shape.aim != "random" and not _foe_in_cone(
        cast, shape, *turned(*_heading(cast, shape), shape.direction)
    )


def _foe_in_cone(
    cast: Cast, shape: shapes.Aimed, dx: float, dy: float
) -> tuple[float, float] | None:
    """Returns the place of the hero's target if that is in the cone, or else the nearest foe's."""
    monsters, hero = resource(Monsters), cast.spell.owner
    if not (hero and monsters.count):
        return None
    angle = 360 if resource(RunConfig).anchored else shape.cone
    cone = Cone(cast.x, cast.y, spells.reach(cast.spell), dx, dy, angle, direction(angle / 2)[0])
    squares = targets.squared_aim_distances(cast.x, cast.y)
    squares[~cone.covers(monsters.x, monsters.y, monsters.size)] = np.inf
    row = monsters.row_of.get(hero.target)
    if row is None or squares[row] == np.inf:
        row = int(squares.argmin())
    return None if squares[row] == np.inf else monsters.position(row)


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
