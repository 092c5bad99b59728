"""The `summon` shape, for either side."""

from operator import attrgetter

import esper
import numpy as np

from components.combat import Cast
from components.ecs.spawn import spawn_creatures
from components.ecs.table import Floats
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.hero import Hero, HeroBounds
from components.legacy import LegacyRules
from components.run import Clock
from components.skills import Minion
from components.units import ticks
from components.waves import SpawnGroup
from data.content import Content
from data.schema import shapes
from data.schema.fields import at
from systems.combat import spells
from systems.maths import direction, fanned
from systems.monsters import spawning

RING = 12.0
"""How far from their caster they appear."""
MARGIN = 20.0
"""A wider ring keeps this far inside the heroes' ground."""


def summon(cast: Cast, shape: shapes.Summon) -> None:
    wanted = int(at(shape.count, cast.spell.level))
    if shape.replaces:
        _retire_oldest(cast, wanted - room(cast, shape))
    count = min(wanted, room(cast, shape))
    if count <= 0:
        return
    turn = resource(Clock).tick * 7
    ring = np.array([direction(turn + angle) for angle in fanned(count, 360)])
    if cast.spell.owner:
        _raise_minions(cast.spell.owner, cast, shape, _around(cast, shape, ring * RING))
    else:
        _raise_monsters(cast, shape, _around(cast, shape, ring * (shape.distance or RING)))


def room(cast: Cast, shape: shapes.Summon) -> int:
    """Returns how many more may be summoned."""
    spell, rules = cast.spell, resource(Content).rules
    limit = spells.counted(spell, shape.limit, "summons")
    if spell.hostile:
        monsters = resource(Monsters)
        alive = int(np.count_nonzero(monsters.summoner == cast.caster))
        return min(limit - alive, rules.waves.most_monsters - monsters.count)
    minions = [minion for _, minion in query(Minion) if minion.owner is spell.owner]
    if shape.replaces:
        minions = [minion for minion in minions if minion.until > resource(Clock).tick]
    alive = sum(minion.summoned_by == spell.id for minion in minions)
    return min(limit - alive, rules.combat.most_allies - len(minions))


def _retire_oldest(cast: Cast, count: int) -> None:
    spell, tick = cast.spell, resource(Clock).tick
    staying = [
        minion
        for _, minion in query(Minion)
        if minion.owner is spell.owner and minion.summoned_by == spell.id and minion.until > tick
    ]
    for minion in sorted(staying, key=attrgetter("until"))[: max(0, count)]:
        minion.until = tick


def _around(cast: Cast, shape: shapes.Summon, offsets: Floats) -> SpawnGroup:
    return SpawnGroup(shape.monster, cast.x + offsets[:, 0], cast.y + offsets[:, 1])


def _raise_monsters(cast: Cast, shape: shapes.Summon, group: SpawnGroup) -> None:
    monsters, bounds = resource(Monsters), resource(HeroBounds)
    if shape.distance:
        x = group.x.clip(bounds.left + MARGIN, bounds.right - MARGIN)
        group = group._replace(x=x, y=group.y.clip(MARGIN - bounds.top, bounds.top - MARGIN))
    rows = monsters.rows(np.array(spawning.spawn_group(group, summoner=cast.caster)))
    if shape.health and (caster := monsters.row_of.get(cast.caster)) is not None:
        health = shape.health * monsters.max_health[caster]
        monsters.health[rows] = monsters.max_health[rows] = health


def _raise_minions(hero: Hero, cast: Cast, shape: shapes.Summon, group: SpawnGroup) -> None:
    spell, kind = cast.spell, resource(Content).monster[shape.monster]
    name = shape.attack or next(iter(kind.skills), None)
    attack = spells.spell(hero, name, spell.level, "summon", spell.key, spell) if name else None
    death_skill = None if resource(LegacyRules).summons_skip_on_death else kind.on_death
    on_death = None
    if death_skill:
        on_death = spells.spell(hero, death_skill, spell.level, "summon", spell.key)
    until = resource(Clock).tick + ticks(spells.scaled(spell, shape.seconds, "duration"))
    health = kind.health * spell.level
    power = 1.0 if resource(LegacyRules).summons_ignore_power else cast.power
    body = {"health": health, "max_health": health, "size": kind.size, "summoner": hero.entity}
    for entity in spawn_creatures(resource(Allies), len(group.x), group.x, group.y, **body):
        minion = Minion(
            shape.monster, hero, spell.id, attack, on_death, until, origin=spell, power=power
        )
        esper.add_component(entity, minion)
