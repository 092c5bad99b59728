"""Heals monsters, and casts the `heal` shape for either side."""

import numpy as np

from components.areas import Circle
from components.combat import Cast, CombatQueues, TriggerEvent
from components.ecs.table import Floats, Ints
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.monsters import Bestiary
from data.schema import shapes
from data.schema.fields import BOSS_RANK, at
from systems import party
from systems.combat import hero_health, spells, statuses, targets


def heal_around(cast: Cast, shape: shapes.Heal) -> Circle:
    """Returns the area that it healed."""
    spell = cast.spell
    area = Circle(cast.x, cast.y, spells.scaled(spell, shape.radius, "area"))
    if spell.hostile:
        _heal_pack(cast, area, at(shape.share, spell.level))
    else:
        _heal_allies(area, at(shape.share, spell.level))
    return area


def heal_monsters(rows: Ints, share: Floats | float) -> None:
    """Gives each a share of its health, as far as its limit and its statuses allow."""
    monsters = resource(Monsters)
    most = monsters.max_health[rows]
    room = np.minimum(most - monsters.health[rows], monsters.healing_left[rows])
    healed = np.minimum(most * share, room) * ~statuses.flagged("stops_healing", rows)
    monsters.health[rows] += healed
    monsters.healing_left[rows] -= healed


def _heal_allies(area: Circle, share: float) -> None:
    allies = resource(Allies)
    covered = area.covers(allies.x, allies.y, allies.size)
    for hero in party.standing():
        if covered[hero.seat]:
            hero_health.heal(hero, share * allies.max_health.item(hero.seat))
    covered &= allies.summoner > 0
    healed = np.minimum(allies.health + allies.max_health * share, allies.max_health)
    allies.health[covered] = healed[covered]


def _heal_pack(cast: Cast, area: Circle, share: float) -> None:
    monsters = resource(Monsters)
    covered = area.covers(monsters.x, monsters.y, monsters.size) & (monsters.health > 0)
    covered &= ~resource(Bestiary).heals[monsters.kind] & (monsters.rank < BOSS_RANK)
    rows = covered.nonzero()[0]
    heal_monsters(rows, share)
    if len(rows):
        found = targets.of_monsters(rows)
        event = TriggerEvent("hit", party.leader(), cast.spell, found, actor=cast.caster)
        resource(CombatQueues).trigger_events.append(event)
