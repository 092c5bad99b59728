"""Takes a cast through its warning to whatever its shape does."""

import esper
import numpy as np

from components.areas import Area, Circle, Cone, Line
from components.combat import (
    Burst,
    Cast,
    CombatQueues,
    GroundEffect,
    LastingBeam,
    Telegraph,
    TriggerEvent,
)
from components.ecs.spawn import spawn
from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.events import SkillCast, emit
from components.monsters import Charging
from components.run import Clock
from components.units import ticks
from data.content import Content
from data.schema import shapes
from data.schema.fields import at
from systems import feature, party
from systems.combat import aiming, areas, healing, shots, spells, statuses, targets
from systems.feature import Words
from systems.maths import length

SHORTEST_LOB = 0.2
"""Seconds that are added to every lob's flight."""
FOLLOWS_WITHIN = 40.0
"""A beam that starts farther than this from its caster, as a trigger's may, stays where it is."""


def begin(cast: Cast, windup: float = 0.0, needs_caster: bool = False) -> None:
    """Sets a cast off, with the rest of its burst to follow."""
    spell = cast.spell
    set_off(cast, windup, needs_caster)
    repeats = int(at(spell.skill.burst, spell.level)) - 1
    if repeats > 0 and len(query(Burst)) < resource(Content).rules.combat.most_warnings:
        next_at = resource(Clock).tick + max(1, ticks(spell.skill.burst_gap))
        spawn(Burst(cast, repeats, next_at, windup, needs_caster))
    hero = spell.owner or party.leader()
    event = TriggerEvent("cast", hero, spell, depth=cast.depth, actor=cast.caster)
    resource(CombatQueues).trigger_events.append(event)


def set_off(cast: Cast, windup: float, needs_caster: bool) -> None:
    """Releases the cast once, or lays its warnings if it has a windup or is lobbed."""
    skill, tick = cast.spell.skill, resource(Clock).tick
    stagger = skill.shape.stagger if isinstance(skill.shape, shapes.Nova) else 0.0
    lob = skill.shape.lob if isinstance(skill.shape, shapes.Placed) else None
    parts = [one for start in _from_origins(cast) for one in areas.split(aiming.pointed(start))]
    for index, one in enumerate(parts):
        flight = length(one.aim_x - one.x, one.aim_y - one.y) / lob + SHORTEST_LOB if lob else 0.0
        delay, area = ticks(max(windup, skill.windup, flight) + index * stagger), areas.area_of(one)
        if not delay:
            release(one, area)
        elif len(esper.get_component(Telegraph)) < resource(Content).rules.combat.most_warnings:
            spawn(Telegraph(one, area, tick, tick + delay, needs_caster and not lob))


def _from_origins(cast: Cast) -> list[Cast]:
    """Returns one cast for each place that its skill's `origin` names."""
    origin = cast.spell.skill.origin
    if origin == "caster":
        return [cast]
    places = [place for one in feature.active() for place in one.origins(origin, cast)]
    if not places:
        places = [(cast.aim_x, cast.aim_y) if origin == "light_edge" else (cast.x, cast.y)]
    return [cast._replace(x=x, y=y) for x, y in places]


def is_interrupted(caster: int, tick: int) -> bool:
    """Whether a monster that is casting has died or been stunned."""
    row = resource(Monsters).row_of.get(caster)
    return row is None or statuses.is_disabled(row, tick)


def release(cast: Cast, area: Area | None) -> None:
    shape = cast.spell.skill.shape
    path: tuple[tuple[float, float], ...] = ()
    match shape, area:
        case shapes.Projectile(), _:
            shots.fire(cast, shape)
        case shapes.Orbit(), _:
            shots.start_orbit(cast, shape)
        case shapes.Heal(), _:
            area = healing.heal_around(cast, shape)
        case shapes.Chain(), None:
            path = _chain(cast, shape)
        case shapes.GroundShape(), Circle():
            _lay_ground_effect(cast, shape, area)
        case shapes.Charge(), Line() if (
            cast.spell.hostile and cast.caster in resource(Monsters).row_of
        ):
            until = resource(Clock).tick + ticks(area.length / shape.speed)
            esper.add_component(cast.caster, Charging(cast, area, shape.speed, until))
        case shapes.Beam(), Line() if at(shape.seconds, cast.spell.level):
            _start_beam(cast, shape, area)
        case _, Circle() | Cone() | Line():
            _leap(cast, area)
            areas.hit_area(cast, area)
        case _ if handler := resource(Words).shapes.get(shape.kind):
            handler(cast, shape)
    emit(SkillCast(cast.spell, cast.caster, cast.x, cast.y, area, path))


def _chain(cast: Cast, shape: shapes.Chain) -> tuple[tuple[float, float], ...]:
    monsters = resource(Monsters)
    reach = spells.scaled(cast.spell, (shape.reach,), "range")
    rows = [monsters.row_of[cast.ignored_entity]] if cast.ignored_entity in monsters.row_of else []
    skipped, path = len(rows), [(cast.x, cast.y)]
    x, y = cast.aim_x, cast.aim_y
    for _ in range(spells.counted(cast.spell, shape.bounces, "bounces") + 1):
        squares = targets.squared_aim_distances(x, y)
        squares[rows] = np.inf
        if not monsters.count or squares[row := int(squares.argmin())] > reach * reach:
            break
        rows.append(row)
        x, y = monsters.position(row)
        path.append((x, y))
    areas.hit_rows(cast, np.array(rows[skipped:], np.int64), cast)
    return tuple(path)


def _lay_ground_effect(cast: Cast, shape: shapes.GroundShape, area: Circle) -> None:
    tick = resource(Clock).tick
    same_side = [
        e for e, one in query(GroundEffect) if one.cast.spell.hostile == cast.spell.hostile
    ]
    if len(same_side) >= resource(Content).rules.combat.most_fields:
        esper.delete_entity(same_side[0], immediate=True)
    until = tick + ticks(spells.scaled(cast.spell, shape.seconds, "duration"))
    spawn(GroundEffect(cast, area, tick, until, tick, shape.follows, shape.uses))


def _start_beam(cast: Cast, shape: shapes.Beam, area: Line) -> None:
    tick = resource(Clock).tick
    if len(query(LastingBeam)) < resource(Content).rules.combat.most_fields:
        until = tick + ticks(spells.scaled(cast.spell, shape.seconds, "duration"))
        caster = aiming.caster_position(cast)
        near = bool(caster and length(caster[0] - cast.x, caster[1] - cast.y) < FOLLOWS_WITHIN)
        follows = near and cast.spell.skill.origin == "caster" and not shape.tether
        spawn(LastingBeam(cast, area, tick, until, tick, follows))


def _leap(cast: Cast, area: Area) -> None:
    shape, monsters = cast.spell.skill.shape, resource(Monsters)
    leaps = isinstance(shape, shapes.Nova) and shape.leap and cast.spell.hostile
    if leaps and (row := monsters.live_row(cast.caster)) is not None:
        monsters.x[row], monsters.y[row] = area.x, area.y
