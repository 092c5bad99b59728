"""From a cast, through its warning, to whatever its shape does."""

import esper
import numpy as np

from components.areas import Area, Circle, Cone, Line
from components.combat import Cast, CombatQueues, GroundEffect, Telegraph, TriggerEvent
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.events import SkillCast, emit
from components.monsters import Bestiary, Charging
from components.run import Clock
from components.units import ticks
from data.content import Content
from data.schema import shapes
from data.schema.fields import RANKS, at
from systems.combat import areas, hero_health, shots, spells, targets
from systems.monsters import summons


def begin(cast: Cast, windup: float = 0.0, needs_caster: bool = False) -> None:
    """Releases the cast, or lays its warnings if it has a windup."""
    spell, tick = cast.spell, resource(Clock).tick
    shape = spell.skill.shape
    stagger = shape.stagger if isinstance(shape, shapes.Nova) else 0.0
    for index, one in enumerate(areas.split(cast)):
        delay, area = ticks(max(windup, spell.skill.windup) + index * stagger), areas.area_of(one)
        if not delay:
            release(one, area)
        elif len(esper.get_component(Telegraph)) < resource(Content).rules.combat.most_warnings:
            esper.create_entity(Telegraph(one, area, tick, tick + delay, needs_caster))
    resource(CombatQueues).trigger_events.append(
        TriggerEvent("cast", spell, depth=cast.depth, actor=cast.caster)
    )


def release(cast: Cast, area: Area | None) -> None:
    shape = cast.spell.skill.shape
    path: tuple[tuple[float, float], ...] = ()
    match shape, area:
        case shapes.Projectile(), _:
            shots.fire(cast, shape)
        case shapes.Orbit(), _:
            shots.circle(cast, shape)
        case shapes.Summon(), _:
            summons.summon(cast, shape)
        case shapes.Heal(), _:
            area = _heal(cast, shape)
        case shapes.Chain(), None:
            path = _chain(cast, shape)
        case shapes.GroundShape(), Circle():
            _lay(cast, shape, area)
        case shapes.Charge(), Line() if (
            cast.caster in resource(Monsters).row_of and cast.spell.hostile
        ):
            until = resource(Clock).tick + ticks(area.length / shape.speed)
            esper.add_component(cast.caster, Charging(cast, area, shape.speed, until))
        case _, Circle() | Cone() | Line():
            _leap(cast, area)
            areas.strike(cast, area)
    emit(SkillCast(cast.spell, cast.caster, cast.x, cast.y, area, path))


def _chain(cast: Cast, shape: shapes.Chain) -> tuple[tuple[float, float], ...]:
    monsters = resource(Monsters)
    reach = spells.scaled(cast.spell, (shape.reach,), "range")
    rows = [monsters.row_of[cast.ignored_entity]] if cast.ignored_entity in monsters.row_of else []
    skipped, path = len(rows), [(cast.x, cast.y)]
    x, y = cast.aim_x, cast.aim_y
    for _ in range(spells.counted(cast.spell, shape.bounces, "bounces") + 1):
        squares = targets.squared_distances(x, y)
        squares[rows] = np.inf
        if not monsters.count or squares[row := int(squares.argmin())] > reach * reach:
            break
        rows.append(row)
        x, y = monsters.x.item(row), monsters.y.item(row)
        path.append((x, y))
    areas.hit(cast, np.array(rows[skipped:], np.int64), cast)
    return tuple(path)


def _lay(cast: Cast, shape: shapes.GroundShape, area: Circle) -> None:
    tick = resource(Clock).tick
    same_side = [
        e for e, patch in query(GroundEffect) if patch.cast.spell.hostile == cast.spell.hostile
    ]
    if len(same_side) >= resource(Content).rules.combat.most_fields:
        esper.delete_entity(same_side[0], immediate=True)
    until = tick + ticks(spells.scaled(cast.spell, shape.seconds, "duration"))
    esper.create_entity(GroundEffect(cast, area, tick, until, tick, shape.follows))


def _leap(cast: Cast, area: Area) -> None:
    shape, monsters = cast.spell.skill.shape, resource(Monsters)
    leaps = isinstance(shape, shapes.Nova) and shape.leap and cast.spell.hostile
    if leaps and (row := monsters.live_row(cast.caster)) is not None:
        monsters.x[row], monsters.y[row] = area.x, area.y


def _heal(cast: Cast, shape: shapes.Heal) -> Circle:
    spell = cast.spell
    area = Circle(cast.x, cast.y, spells.scaled(spell, shape.radius, "area"))
    share = at(shape.share, spell.level)
    if spell.hostile:
        _mend_monsters(cast, area, share)
        return area
    allies = resource(Allies)
    covered = area.covers(allies.x, allies.y, allies.size) & (allies.built == 0)
    if covered[0]:
        hero_health.heal(share * allies.max_health.item(0))
    covered[0] = False
    healed = np.minimum(allies.health + allies.max_health * share, allies.max_health)
    allies.health[covered] = healed[covered]
    return area


def _mend_monsters(cast: Cast, area: Circle, share: float) -> None:
    monsters = resource(Monsters)
    covered = area.covers(monsters.x, monsters.y, monsters.size) & (monsters.health > 0)
    covered &= ~resource(Bestiary).heals[monsters.kind] & (monsters.rank < RANKS.index("boss"))
    rows = covered.nonzero()[0]
    most = monsters.max_health[rows]
    room = np.minimum(most - monsters.health[rows], monsters.healing_left[rows])
    mended = np.minimum(most * share, room)
    monsters.health[rows] += mended
    monsters.healing_left[rows] -= mended
    if len(rows):
        touched = TriggerEvent("hit", cast.spell, targets.of_monsters(rows), actor=cast.caster)
        resource(CombatQueues).trigger_events.append(touched)
