"""Raising, hurting and mending towers, and what they cost."""

import math

import esper

from components.combat import AllyHit, CombatQueues, Spell, TriggerEvent
from components.ecs.spawn import spawn_creatures
from components.ecs.tables import Allies
from components.ecs.world import query, resource
from components.events import StructureDamaged, emit
from components.siege import Siege, Tower
from data.content import Content
from data.schema.effects import TriggerKind
from data.schema.fields import at
from systems.combat import spells, targets
from systems.maths import TINY, clamp
from systems.stats.stat_values import stat


def on_plot(plot: int) -> tuple[int, Tower] | None:
    return next(((entity, tower) for entity, tower in query(Tower) if tower.plot == plot), None)


def spell_of(name: str, level: int) -> Spell:
    return spells.spell(resource(Content).tower[name].skill, level, "tower", f"tower.{name}")


def build_tower(name: str, plot: int, level: int = 1) -> int:
    content, place = resource(Content), resource(Siege).map.plots[plot]
    body = {"health": 1, "max_health": 1, "size": content.rules.siege.tower_size, "built": 1}
    [entity] = spawn_creatures(resource(Allies), 1, place.x, place.y, **body)
    tower = Tower(name, plot, level, spell_of(name, level), content.tower[name].priority)
    esper.add_component(entity, tower)
    apply_stats(entity, tower)
    return entity


def apply_stats(entity: int, tower: Tower) -> None:
    """Follows its level and the hero's stats. Its health keeps its share."""
    allies = resource(Allies)
    row, base = allies.row(entity), at(resource(Content).tower[tower.id].health, tower.level)
    if (most := max(1.0, base * stat("tower_health"))) != allies.max_health[row]:
        allies.health[row] *= most / allies.max_health[row]
        allies.max_health[row] = most


def health_fraction(entity: int) -> float:
    """Of a tower's health, or the lantern's."""
    allies = resource(Allies)
    row = allies.row(entity)
    return allies.health.item(row) / allies.max_health.item(row)


def repair(entity: int, share: float) -> None:
    """Gives a tower or the lantern a share of its health. What has fallen is past mending, and
    a negative share fells nothing."""
    allies = resource(Allies)
    row = allies.row(entity)
    health, most = allies.health.item(row), allies.max_health.item(row)
    if health:
        allies.health[row] = clamp(health + most * share, min(1.0, health), most)


def price(name: str, level: int) -> int | None:
    """None past its last level."""
    prices = resource(Content).tower[name].prices
    return round(prices[level - 1] * stat("tower_price")) if level <= len(prices) else None


def repair_price(entity: int, tower: Tower) -> int:
    rate = resource(Content).rules.siege.repair_price
    return math.ceil(tower.spent * rate * (1 - health_fraction(entity)) - TINY)


def refund(tower: Tower) -> int:
    return int(tower.spent * stat("refund"))


def damage(wound: AllyHit) -> None:
    """A hit on a tower or the lantern."""
    allies, lantern = resource(Allies), wound.victim == resource(Siege).lantern
    row = allies.row(wound.victim)
    damage = wound.damage * stat("monster_attack") * (stat("lantern_damage") if lantern else 1)
    if not (damage := min(damage, allies.health.item(row))):
        return
    allies.health[row] -= damage
    fell, x, y = not allies.health[row], allies.x.item(row), allies.y.item(row)
    emit(StructureDamaged(wound.victim, x, y, wound.source.key, damage, lantern, fell))
    if lantern or fell:
        on: TriggerKind = "lantern_hurt" if lantern else "wreck"
        resource(CombatQueues).trigger_events.append(
            TriggerEvent(on, None, targets.of_ally(row), damage)
        )
