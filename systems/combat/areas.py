"""Works out where a cast lands, and hits what stands there."""

import numpy as np

from components.areas import Area, Circle, Cone, Line
from components.combat import AllyHit, Cast, CombatQueues, MonsterHits, Spell
from components.ecs.rng import RngStreams
from components.ecs.table import Ints
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.units import HALF_DEPTH
from data.content import Content
from data.schema import shapes
from data.schema.fields import at
from systems import feature
from systems.combat import aiming, spells, targets
from systems.maths import clamp, direction, fanned, length, turned, unit


def split(cast: Cast) -> list[Cast]:
    """Returns one cast for each blast, field or beam, aimed at its own place."""
    shape, level = cast.spell.skill.shape, cast.spell.level
    if isinstance(shape, shapes.Beam):
        dx, dy = cast.aim_x - cast.x, cast.aim_y - cast.y
        rays = [turned(*unit(dx, dy), a) for a in fanned(int(at(shape.count, level)), shape.spread)]
        return [cast._replace(aim_x=cast.x + dx, aim_y=cast.y + dy) for dx, dy in rays]
    if isinstance(shape, shapes.Placed):
        centres = [_centre(cast, shape, index) for index in range(int(at(shape.count, level)))]
        return [cast._replace(aim_x=x, aim_y=y) for x, y in centres]
    return [cast]


def area_of(cast: Cast) -> Area | None:
    """Returns the area that both the warning and the hit use."""
    spell, shape = cast.spell, cast.spell.skill.shape
    heading = unit(cast.aim_x - cast.x, cast.aim_y - cast.y)
    match shape:
        case shapes.Placed():
            radius = spells.scaled(spell, shape.radius, "area")
            away = shape.at != "self" or cast.ignored_entity
            if shape.kind == "nova" and away:
                radius *= spells.factor(spell, "splash")
            return Circle(cast.aim_x, cast.aim_y, radius)
        case shapes.Arc():
            radius = spells.scaled(spell, shape.radius, "area")
            cosine, _ = direction(shape.angle / 2)
            return Cone(cast.x, cast.y, radius, *heading, shape.angle, cosine)
        case shapes.Beam() | shapes.Charge():
            return line_of(cast, shape, (cast.x, cast.y), heading)
        case shapes.Chain() if spell.hostile:
            return Circle(cast.aim_x, cast.aim_y, resource(Content).rules.combat.bolt_radius)
    return None


def line_of(
    cast: Cast,
    shape: shapes.Beam | shapes.Charge,
    start: tuple[float, float],
    heading: tuple[float, float],
) -> Line:
    """Returns the line of a beam or a charge, as far as it gets."""
    reach = spells.scaled(cast.spell, shape.length, "range")
    if isinstance(shape, shapes.Beam) and shape.tether and (end := aiming.caster_position(cast)):
        dx, dy = end[0] - start[0], end[1] - start[1]
        reach, heading = clamp(length(dx, dy), 1.0, reach), unit(dx, dy)
    line = Line(*start, reach, *heading, spells.scaled(cast.spell, shape.width, "area"))
    for one in feature.active():
        line = one.cut_short(cast, line)
    return line


def hit_area(cast: Cast, area: Area) -> None:
    spell, monsters, queues = cast.spell, resource(Monsters), resource(CombatQueues)
    if spell.skill.lights_fuses:
        for one in feature.active():
            one.light_fuses(area)
    if not spell.hostile:
        hit_rows(cast, area.covers(monsters.x, monsters.y, monsters.size).nonzero()[0], area)
        hit_scenery(spell, area)
        return
    allies = resource(Allies)
    for victim in allies.entity[area.covers(allies.x, allies.y, 0.0)].tolist():
        queues.ally_hits.append(AllyHit(spell, victim, spell.damage * cast.power, cast.caster))
    if spell.skill.friendly_fire:
        caught = area.covers(monsters.x, monsters.y, monsters.size).nonzero()[0]
        damage = spell.skill.friendly_fire * cast.caster_health
        queues.hits.append(MonsterHits(spell, caught, damage, area.x, area.y, true_damage=True))


def hit_scenery(spell: Spell, area: Area) -> None:
    """Lets features hit what is no monster, if the spell is a hero's and hurts."""
    if spell.owner and spell.damage:
        for one in feature.active():
            one.on_area_hit(spell.owner, area)


def hit_rows(cast: Cast, rows: Ints, origin: Area | Cast) -> None:
    if len(rows):
        true_damage = cast.fixed_damage is not None
        x, y = origin.x, origin.y
        hits = MonsterHits(cast.spell, rows, cast.damage, x, y, cast.depth, true_damage)
        resource(CombatQueues).hits.append(hits)


def _centre(cast: Cast, shape: shapes.Placed, index: int) -> tuple[float, float]:
    rng = resource(RngStreams).combat
    x, y = (cast.x, cast.y) if shape.at == "self" else (cast.aim_x, cast.aim_y)
    if shape.at == "random" and not cast.spell.hostile:
        reach = spells.reach(cast.spell)
        rows = (targets.squared_aim_distances(cast.x, cast.y) <= reach * reach).nonzero()[0]
        if len(rows):
            row, monsters = rows[int(rng.roll() * len(rows))], resource(Monsters)
            x, y = monsters.position(row)
    if index and shape.scatter:
        dx, dy = direction(rng.roll() * 360)
        distance = shape.scatter * float(np.sqrt(rng.roll()))
        x, y = x + dx * distance, y + dy * distance
    return x, clamp(y, -HALF_DEPTH, HALF_DEPTH)
