"""What each action of a trigger does. A new action is a model in the schema and a case here."""

from typing import NamedTuple

import numpy as np

from components.choices import PendingChoices
from components.combat import AllyHit, Cast, CombatQueues, MonsterHits, Targets
from components.draft import Deck
from components.ecs.table import Ints
from components.ecs.tables import Allies, Monsters
from components.ecs.world import optional_resource, query, resource
from components.hero import Hero, SkillSlots
from components.loot import Progression
from components.run import RunStats
from components.siege import Siege, Tower
from components.units import ticks
from data.content import Content
from data.schema import effects
from data.schema.conditions import Role
from data.schema.fields import at
from systems.combat import hero_health, spells, statuses
from systems.loot import drops, economy
from systems.maths import clamp
from systems.siege import structures
from systems.stats import conditions
from systems.stats.stat_values import is_stat, stat


class ActionContext(NamedTuple):
    """Who acts, and on whom."""

    key: str
    level: int = 1
    tags: tuple[str, ...] = ()
    targets: Targets | None = None
    times: float = 1
    """Gains count this many times."""
    damage: float = 0.0
    """The event's damage, for each time."""
    depth: int = 0
    monster: int = 0
    """The monster that acts, if it is not the hero."""
    on_hero: bool = False
    """It answers a blow, so its target is the attacker or nobody, and never the hero."""

    @property
    def role(self) -> Role:
        return "monster" if self.monster else "effect"


def perform(actions: tuple[effects.Action, ...], firing: ActionContext) -> None:
    for action in actions:
        match action:
            case effects.ApplyAction():
                _apply(action, firing)
            case effects.RemoveAction():
                _remove(action, firing)
            case effects.CastAction():
                _cast(action, firing)
            case effects.DamageAction():
                _damage(action, firing)
            case effects.GainAction():
                _gain(action, firing)
            case effects.HastenAction():
                _hasten(action, firing)
            case effects.DropAction():
                x, y = _places(firing)
                drops.scatter(action.drop, np.array(x), np.array(y), at(action.worth, firing.level))
            case effects.PlaceAction():
                x, y = _places(firing)
                drops.place(action.place, x[0], y[0])
            case effects.DraftAction():
                resource(PendingChoices).drafts.append(action.draft)
            case effects.ShopAction():
                resource(PendingChoices).shops.append(action.shop)


def _bearers(to: str, firing: ActionContext) -> Ints | None:
    """The rows of the monsters meant, or None for the hero."""
    if to == "target" and firing.targets is not None:
        entities = firing.targets.entities
    elif to == "target" and firing.on_hero:
        return np.empty(0, np.int64)
    else:
        entities = np.array([firing.monster or resource(Hero).entity])
    if entities[0] == resource(Hero).entity:
        return None
    rows = resource(Monsters).rows(entities)
    return rows[rows >= 0]


def _places(firing: ActionContext) -> tuple[list[float], list[float]]:
    if firing.targets is not None:
        return firing.targets.x.tolist(), firing.targets.y.tolist()
    x, y = hero_health.place()
    return [x], [y]


def _apply(action: effects.ApplyAction, firing: ActionContext) -> None:
    usual = (resource(Content).status[action.apply].seconds,)
    seconds = at(action.seconds or usual, firing.level)
    rows = _bearers(action.to, firing)
    if rows is None:
        statuses.apply_to_hero(action.apply, seconds, action.stacks * max(1, int(firing.times)))
    else:
        statuses.apply_to_monsters(action.apply, rows, seconds, firing.depth)


def _remove(action: effects.RemoveAction, firing: ActionContext) -> None:
    rows = _bearers(action.to, firing)
    if rows is None:
        statuses.remove_from_hero(action.remove)
    else:
        resource(Monsters).until(action.remove)[rows] = 0


def _cast(action: effects.CastAction, firing: ActionContext) -> None:
    hero, monsters, queue = resource(Hero), resource(Monsters), resource(CombatQueues).casts
    rules, found = resource(Content).rules.combat, firing.targets
    power = float(statuses.remove_from_hero(action.spend)) if action.spend else 1.0
    home = hero_health.place()
    if firing.monster:
        if (row := monsters.row_of.get(firing.monster)) is None:
            return
        home = monsters.x.item(row), monsters.y.item(row)
        power *= monsters.attack.item(row) / rules.par_attack
    spell = spells.spell(action.cast, firing.level, firing.role, firing.key)
    entities = [0] if found is None else found.entities.tolist()
    hits = [firing.damage] if found is None else found.damage.tolist()
    for entity, x, y, hit in zip(entities, *_places(firing), hits, strict=True):
        if not power or len(queue) >= rules.most_waiting:
            break
        afar = action.at == "target" and found is not None
        share = (hit or firing.damage) * at(action.of_hit, firing.level) if action.of_hit else None
        origin, caster = (x, y) if afar else home, firing.monster or hero.entity
        queue.append(Cast(spell, caster, *origin, x, y, power, firing.depth, share, entity * afar))


def _damage(action: effects.DamageAction, firing: ActionContext) -> None:
    found, amount = firing.targets, at(action.damage, firing.level)
    if found is None:
        return
    source = spells.source(firing.key, firing.role, action.type, firing.tags)
    rows = _bearers("target", firing)
    if rows is None:
        scale = {"hit": firing.damage, "max_health": stat("max_health"), None: 1.0}[action.of]
        resource(CombatQueues).ally_hits.append(
            AllyHit(source, resource(Hero).entity, amount * scale, lingering=True)
        )
        return
    monsters, entities, damage = resource(Monsters), found.entities, np.full(len(found.x), amount)
    if action.of == "hit":
        damage = damage * np.where(found.damage > 0, found.damage, firing.damage)
    elif action.of == "max_health":
        entities, damage = monsters.entity[rows], amount * monsters.max_health[rows]
    hits = MonsterHits(source, entities, damage, depth=firing.depth, true_damage=bool(action.of))
    resource(CombatQueues).deferred_hits.append(hits)


def _amount(action: effects.GainAction, firing: ActionContext) -> float:
    unit = 1.0
    if conditions.is_measure(action.of):
        unit = conditions.measure(action.of)
    elif action.of:
        unit = stat(action.of) if is_stat(action.of) else firing.damage
    amount = at(action.amount, firing.level) * firing.times * unit
    if action.upto is not None:
        hero, health = resource(Hero), resource(Allies).health.item(0)
        held = {"health": health, "shield": hero.shield, "mana": hero.mana, "blocks": hero.blocks}
        amount = min(amount, max(0.0, action.upto * unit - held.get(action.gain, 0)))
    return amount if action.most is None else min(amount, action.most)


def _gain(action: effects.GainAction, firing: ActionContext) -> None:
    amount = _amount(action, firing)
    hero, progression = resource(Hero), resource(Progression)
    match action.gain:
        case "health" if amount < 0:
            hero_health.pay_health(-amount)
        case "health":
            hero_health.heal(amount, pure=action.pure)
        case "shield":
            hero_health.add_shield(amount)
        case "mana":
            hero_health.add_mana(amount)
        case "blocks":
            hero.blocks = int(
                clamp(hero.blocks + amount, 0, resource(Content).rules.hero.most_blocks)
            )
        case "gold" if amount < 0:
            economy.spend(min(-amount, progression.gold))
        case "gold":
            economy.earn(amount * stat("gold_gain") if firing.key.startswith("pickup.") else amount)
        case "xp":
            gained = max(-progression.xp, amount * stat("xp_gain"))
            progression.xp += gained
            resource(RunStats).xp_earned += gained
        case "shards":
            progression.shards = max(0, progression.shards + int(amount))
        case "banishes":
            resource(Deck).banishes = max(0, resource(Deck).banishes + int(amount))
        case "scrap" if siege := optional_resource(Siege):
            siege.scrap = max(0.0, siege.scrap + amount)
        case "lantern" if siege := optional_resource(Siege):
            structures.repair(siege.lantern, amount / resource(Content).rules.siege.lantern_health)
        case "repairs":
            for entity, _ in query(Tower):
                structures.repair(entity, amount)


def _hasten(action: effects.HastenAction, firing: ActionContext) -> None:
    by = ticks(at(action.seconds, firing.level) * firing.times)
    if action.hasten == "dash":
        resource(Hero).dash_ready -= by
    for _, tower in query(Tower) if action.hasten == "tower" else ():
        tower.ready_at -= by
    for slot in resource(SkillSlots).slots:
        if slot.spell.role == action.hasten:
            slot.ready_at = max(slot.cast_at + 1, slot.ready_at - by)
