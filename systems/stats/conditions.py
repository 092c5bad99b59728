"""Whether a condition holds: of the hero, of the source, and of each target."""

from typing import TypeGuard, get_args

import esper
import numpy as np

from components.areas import Circle
from components.combat import Source, Spell, Targets
from components.ecs.handles import Health
from components.ecs.table import Floats, Mask
from components.ecs.tables import Allies
from components.ecs.world import optional_resource, resource
from components.hero import Hero
from components.loot import Combo, Progression
from components.siege import Siege
from components.stats import ActiveEffects, StatSheet
from components.waves import WaveState
from data.schema.conditions import Condition
from data.schema.effects import Measure
from data.schema.fields import RANKS

_MEASURES = frozenset(get_args(Measure))


def of_hero(when: Condition) -> bool:
    hero, boons, allies = resource(Hero), resource(ActiveEffects).active, resource(Allies)
    health = allies.health.item(0) / allies.max_health.item(0)
    if when.has:
        boon = boons.get(f"status.{when.has}")
        if boon is None or boon.stacks < when.stacks:
            return False
    return not (
        (when.health_below is not None and health >= when.health_below)
        or (when.health_at_least is not None and health < when.health_at_least)
        or (when.mana_at_least and hero.mana < when.mana_at_least * resource(StatSheet).max_mana)
        or (when.shielded is not None and when.shielded != (hero.shield > 0))
        or (when.moving is not None and when.moving != hero.moving)
        or (when.lacks and f"status.{when.lacks}" in boons)
        or (when.combo_at_least and resource(Combo).count < when.combo_at_least)
        or (when.nearby_at_least and hero.nearby < when.nearby_at_least)
        or (when.from_wave and resource(WaveState).number < when.from_wave)
        or (when.near_tower is not None and not _near_tower(when.near_tower))
    )


def standing_towers() -> Mask:
    allies, siege = resource(Allies), optional_resource(Siege)
    standing: Mask = (allies.built > allies.dead) & (allies.health > 0)
    if siege:
        standing[allies.row(siege.lantern)] = False
    return standing


def _near_tower(within: float) -> bool:
    allies = resource(Allies)
    around = Circle(allies.x.item(0), allies.y.item(0), within)
    return bool(np.count_nonzero(around.covers(allies.x, allies.y, 0.0) & standing_towers()))


def of_source(when: Condition, source: Source | None) -> bool:
    if source is None:
        return False
    spell = source if isinstance(source, Spell) else None
    return not (
        (when.type and when.type != source.type)
        or (when.tag and when.tag not in source.tags)
        or (when.role and when.role != source.role)
        or (when.shape and (spell is None or when.shape != spell.skill.shape.kind))
        or (when.skill and (spell is None or when.skill != spell.id))
        or (when.status and source.key != f"status.{when.status}")
        or (when.pickup and source.key != f"pickup.{when.pickup}")
    )


def of_targets(when: Condition, targets: Targets) -> Mask:
    holds = np.ones(len(targets.entities), np.bool_)
    if when.target_has:
        holds &= targets.statuses.get(when.target_has, False)
    if when.target_lacks in targets.statuses:
        holds &= ~targets.statuses[when.target_lacks]
    if when.target_health_below is not None:
        holds &= targets.health_share < when.target_health_below
    if when.target_health_at_least is not None:
        holds &= targets.health_share >= when.target_health_at_least
    if when.target_rank is not None:
        holds &= np.array([rank in when.target_rank for rank in RANKS])[targets.rank]
    if when.locked is not None:
        holds &= (targets.entities == resource(Hero).locked) == when.locked
    if when.crit is not None:
        holds &= targets.crit == when.crit
    if when.closer_than is not None:
        holds &= distances(targets) <= when.closer_than
    if when.farther_than is not None:
        holds &= distances(targets) > when.farther_than
    return holds


def distances(targets: Targets) -> Floats:
    allies = resource(Allies)
    dx, dy = targets.x - allies.x[0], targets.y - allies.y[0]
    away: Floats = np.sqrt(dx * dx + dy * dy)
    return away


def is_measure(name: str | None) -> TypeGuard[Measure]:
    return name in _MEASURES


def measure(name: Measure) -> float:
    hero, allies, purse = resource(Hero), resource(Allies), resource(Progression)
    match name:
        case "level":
            return purse.level
        case "gold":
            return purse.gold
        case "combo":
            return resource(Combo).count
        case "missing_health":
            return 1 - allies.health.item(0) / allies.max_health.item(0)
        case "shield":
            return hero.shield
        case "mana":
            return hero.mana
        case "blocks":
            return hero.blocks
        case "allies":
            return allies.count - 1 - int(np.count_nonzero(allies.built))
        case "nearby":
            return hero.nearby
        case "towers":
            return int(np.count_nonzero(standing_towers()))
        case "scrap":
            return siege.scrap if (siege := optional_resource(Siege)) else 0
        case "missing_lantern":
            siege = optional_resource(Siege)
            return 1 - esper.component_for_entity(siege.lantern, Health).share if siege else 0
