"""Builds, damages and repairs towers and the lantern, and says what towers cost."""

import math

import esper
import numpy as np

from components.combat import AllyHit, CombatQueues, Spell, TriggerEvent
from components.ecs.spawn import spawn_creatures
from components.ecs.table import Mask
from components.ecs.tables import Allies
from components.ecs.world import query, resource
from components.events import StructureDamaged, emit
from components.hero import Hero
from components.legacy import LegacyRules
from components.siege import Siege, Tower
from data.content import Content
from data.schema.effects import TriggerKind
from data.schema.fields import at
from data.schema.siege.towers import TowerForm
from systems import party
from systems.combat import spells, targets
from systems.maths import TINY, clamp
from systems.stats.stat_values import stat, stat_per_target, world_stat


def on_plot(plot: int) -> tuple[int, Tower] | None:
    return next(((entity, tower) for entity, tower in query(Tower) if tower.plot == plot), None)


def standing_towers() -> Mask:
    """Returns which rows of `Allies` are towers that are not wrecked."""
    allies = resource(Allies)
    standing: Mask = (allies.built > 0) & (allies.dead == 0) & (allies.health > 0)
    for lantern in resource(Siege).lanterns:
        standing[allies.row(lantern)] = False
    return standing


def form_of(name: str, branch: str | None) -> TowerForm:
    return resource(Content).branch[branch] if branch else resource(Content).tower[name]


def spell_of(hero: Hero, name: str, level: int, branch: str | None = None) -> Spell:
    return spells.spell(hero, form_of(name, branch).skill, level, "tower", f"tower.{name}")


def build_tower(hero: Hero, name: str, plot: int, x: float, y: float, level: int = 1) -> int:
    content = resource(Content)
    body = {"health": 1, "max_health": 1, "size": content.rules.siege.tower_size, "built": 1}
    [entity] = spawn_creatures(resource(Allies), 1, x, y, **body)
    tower = Tower(
        name, hero, plot, level, spell_of(hero, name, level), content.tower[name].priority
    )
    esper.add_component(entity, tower)
    apply_stats(entity, tower)
    return entity


def build_on_plot(hero: Hero, name: str, plot: int, level: int = 1) -> tuple[int, Tower]:
    place = resource(Siege).map.plots[plot]
    entity = build_tower(hero, name, plot, place.x, place.y, level)
    return entity, esper.component_for_entity(entity, Tower)


def set_level(entity: int, tower: Tower, level: int, branch: str | None = None) -> None:
    """A tower that takes or leaves a branch aims as its new form does."""
    if branch != tower.branch:
        tower.priority = form_of(tower.id, branch).priority
    tower.level, tower.branch = level, branch
    tower.spell = spell_of(tower.owner, tower.id, level, branch)
    apply_stats(entity, tower)


def apply_stats(entity: int, tower: Tower) -> None:
    """Sets its maximum health by its level and its owner's stats. Its health keeps its share."""
    allies = resource(Allies)
    row, base = allies.row(entity), at(form_of(tower.id, tower.branch).health, tower.level)
    if (most := max(1.0, base * stat(tower.owner, "tower_health"))) != allies.max_health[row]:
        allies.health[row] *= most / allies.max_health[row]
        allies.max_health[row] = most


def reload_seconds(entity: int, tower: Tower) -> float:
    # For its speed, a condition on the target is asked of the tower itself.
    itself = targets.of_ally(resource(Allies).row(entity))
    speed = float(np.max(stat_per_target(tower.owner, "attack_speed", tower.spell, itself)))
    return spells.cooldown(tower.spell) / speed / (1 + tower.boost.speed)


def strain(entity: int, tower: Tower, seconds: float) -> None:
    """Wears a tower for this many seconds of firing, if a card says so."""
    if share := stat(tower.owner, "tower_strain") * seconds:
        allies = resource(Allies)
        row = allies.row(entity)
        health, most = allies.health.item(row), allies.max_health.item(row)
        floor = min(health, most * resource(Content).rules.siege.strain_floor)
        allies.health[row] = max(floor, health - share * most)


def health_fraction(entity: int) -> float:
    allies = resource(Allies)
    row = allies.row(entity)
    return allies.health.item(row) / allies.max_health.item(row)


def repair(entity: int, share: float) -> None:
    """Gives a structure a share of its health. It raises no wreck, and a negative share makes
    none."""
    allies = resource(Allies)
    row = allies.row(entity)
    health, most = allies.health.item(row), allies.max_health.item(row)
    if health:
        allies.health[row] = clamp(health + most * share, min(1.0, health), most)


def price(hero: Hero, name: str, level: int) -> int | None:
    """Returns None past its last level."""
    prices = resource(Content).tower[name].prices
    return round(prices[level - 1] * stat(hero, "tower_price")) if level <= len(prices) else None


def branch_price(hero: Hero, branch: str) -> int:
    return round(resource(Content).branch[branch].price * stat(hero, "tower_price"))


def repair_price(entity: int, tower: Tower) -> int:
    rate = resource(Content).rules.siege.repair_price
    return math.ceil(tower.spent * rate * (1 - health_fraction(entity)) - TINY)


def refund(entity: int, tower: Tower) -> int:
    """What was bought in this pause comes back whole. Rebuilding a damaged tower never costs less
    than repairing it."""
    fresh = sum(tower.undoable)
    scrap = fresh + int((tower.spent - fresh) * stat(tower.owner, "refund"))
    if resource(LegacyRules).free_dismantling:
        return scrap
    return min(scrap, tower.spent - repair_price(entity, tower))


def damage(hit: AllyHit) -> None:
    allies, lantern = resource(Allies), hit.victim in resource(Siege).lanterns
    row, tower = allies.row(hit.victim), esper.try_component(hit.victim, Tower)
    amount = hit.damage * world_stat("monster_attack")
    if tower:
        amount *= 1 - tower.boost.guard
    if lantern:
        for hero in party.heroes():
            amount *= stat(hero, "lantern_damage")
    drained = allies.row(resource(Siege).lantern) if lantern else row
    if not (amount := min(amount, allies.health.item(drained))):
        return
    allies.health[drained] -= amount
    fell, (x, y) = not allies.health[drained], allies.position(row)
    emit(StructureDamaged(hit.victim, x, y, hit.source.key, amount, lantern, fell))
    if lantern or fell:
        on: TriggerKind = "lantern_hurt" if lantern else "wreck"
        for hero in [tower.owner] if tower else party.heroes():
            event = TriggerEvent(on, hero, None, targets.of_ally(row), amount)
            resource(CombatQueues).trigger_events.append(event)
