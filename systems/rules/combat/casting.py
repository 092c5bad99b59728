"""From a cast, through its warning, to whatever its shape does."""

import esper
import numpy as np

from components.combat import Cast, Fray, Happening
from components.events import Released, tell
from components.ground import Area, Circle, Cone, Line, Patch, Telegraph
from components.monsters import Bestiary, Charging
from components.run import Clock
from components.store.crowd import Allies, Monsters
from components.world import each, only, ticks
from data.content import Content
from data.schema import shapes
from data.schema.fields import RANKS, at
from systems.rules import vitals
from systems.rules.combat import areas, shots, spells, summons, targets


def begin(cast: Cast, windup: float = 0.0, needs_caster: bool = False) -> None:
    """Releases the cast, or lays its warnings if it has a windup."""
    spell, tick = cast.spell, only(Clock).tick
    shape = spell.skill.shape
    stagger = shape.stagger if isinstance(shape, shapes.Nova) else 0.0
    for index, one in enumerate(areas.split(cast)):
        delay, area = ticks(max(windup, spell.skill.windup) + index * stagger), areas.area_of(one)
        if not delay:
            release(one, area)
        elif len(esper.get_component(Telegraph)) < only(Content).rules.combat.most_warnings:
            esper.create_entity(Telegraph(one, area, tick, tick + delay, needs_caster))
    only(Fray).happenings.append(Happening("cast", spell, depth=cast.depth, actor=cast.caster))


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
        case shapes.Ground(), Circle():
            _lay(cast, shape, area)
        case shapes.Charge(), Line() if cast.caster in only(Monsters).row_of and cast.spell.hostile:
            until = only(Clock).tick + ticks(area.length / shape.speed)
            esper.add_component(cast.caster, Charging(cast, area, shape.speed, until))
        case _, Circle() | Cone() | Line():
            _leap(cast, area)
            areas.strike(cast, area)
    tell(Released(cast.spell, cast.caster, cast.x, cast.y, area, path))


def _chain(cast: Cast, shape: shapes.Chain) -> tuple[tuple[float, float], ...]:
    monsters = only(Monsters)
    reach = spells.scaled(cast.spell, (shape.reach,), "range")
    rows = [monsters.row_of[cast.skips]] if cast.skips in monsters.row_of else []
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


def _lay(cast: Cast, shape: shapes.Ground, area: Circle) -> None:
    tick = only(Clock).tick
    same_side = [e for e, patch in each(Patch) if patch.cast.spell.hostile == cast.spell.hostile]
    if len(same_side) >= only(Content).rules.combat.most_fields:
        esper.delete_entity(same_side[0], immediate=True)
    until = tick + ticks(spells.scaled(cast.spell, shape.seconds, "duration"))
    esper.create_entity(Patch(cast, area, tick, until, tick, shape.follows))


def _leap(cast: Cast, area: Area) -> None:
    shape, monsters = cast.spell.skill.shape, only(Monsters)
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
    allies = only(Allies)
    covered = area.covers(allies.x, allies.y, allies.size) & (allies.built == 0)
    if covered[0]:
        vitals.heal(share * allies.max_health.item(0))
    covered[0] = False
    healed = np.minimum(allies.health + allies.max_health * share, allies.max_health)
    allies.health[covered] = healed[covered]
    return area


def _mend_monsters(cast: Cast, area: Circle, share: float) -> None:
    monsters = only(Monsters)
    covered = area.covers(monsters.x, monsters.y, monsters.size) & (monsters.health > 0)
    covered &= ~only(Bestiary).heals[monsters.kind] & (monsters.rank < RANKS.index("boss"))
    rows = covered.nonzero()[0]
    most = monsters.max_health[rows]
    room = np.minimum(most - monsters.health[rows], monsters.mendable[rows])
    mended = np.minimum(most * share, room)
    monsters.health[rows] += mended
    monsters.mendable[rows] -= mended
    if len(rows):
        touched = Happening("hit", cast.spell, targets.of_monsters(rows), actor=cast.caster)
        only(Fray).happenings.append(touched)
