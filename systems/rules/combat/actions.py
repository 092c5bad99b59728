"""What each action of a trigger does. A new action is a model in the schema and a case here."""

from typing import NamedTuple

import numpy as np

from components.choices import Deck, Menus
from components.combat import Cast, Fray, Hits, Targets, Wound
from components.hero import Caster, Hero, Purse
from components.run import Tally
from components.siege import Siege, Tower
from components.store.crowd import Allies, Monsters
from components.store.table import Ints
from components.world import each, maybe, only, ticks
from data.content import Content
from data.schema import effects
from data.schema.conditions import Role
from data.schema.fields import at
from systems.rules import conditions, purse, vitals
from systems.rules.combat import spells, statuses
from systems.rules.maths import clamp
from systems.rules.night import drops
from systems.rules.siege import towers
from systems.rules.stats import is_stat, stat


class Firing(NamedTuple):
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


def perform(actions: tuple[effects.Action, ...], firing: Firing) -> None:
    for action in actions:
        match action:
            case effects.Apply():
                _apply(action, firing)
            case effects.Remove():
                _remove(action, firing)
            case effects.Cast():
                _cast(action, firing)
            case effects.Damage():
                _damage(action, firing)
            case effects.Gain():
                _gain(action, firing)
            case effects.Hasten():
                _hasten(action, firing)
            case effects.Drop():
                x, y = _places(firing)
                drops.scatter(action.drop, np.array(x), np.array(y), at(action.worth, firing.level))
            case effects.Place():
                x, y = _places(firing)
                drops.place(action.place, x[0], y[0])
            case effects.Deal():
                only(Menus).drafts.append(action.draft)
            case effects.Sell():
                only(Menus).shops.append(action.shop)


def _bearers(to: str, firing: Firing) -> Ints | None:
    """The rows of the monsters meant, or None for the hero."""
    if to == "target" and firing.targets is not None:
        entities = firing.targets.entities
    elif to == "target" and firing.on_hero:
        return np.empty(0, np.int64)
    else:
        entities = np.array([firing.monster or only(Hero).entity])
    if entities[0] == only(Hero).entity:
        return None
    rows = only(Monsters).rows(entities)
    return rows[rows >= 0]


def _places(firing: Firing) -> tuple[list[float], list[float]]:
    if firing.targets is not None:
        return firing.targets.x.tolist(), firing.targets.y.tolist()
    x, y = vitals.place()
    return [x], [y]


def _apply(action: effects.Apply, firing: Firing) -> None:
    usual = (only(Content).status[action.apply].seconds,)
    seconds = at(action.seconds or usual, firing.level)
    rows = _bearers(action.to, firing)
    if rows is None:
        statuses.give_hero(action.apply, seconds, action.stacks * max(1, int(firing.times)))
    else:
        statuses.give_monsters(action.apply, rows, seconds, firing.depth)


def _remove(action: effects.Remove, firing: Firing) -> None:
    rows = _bearers(action.to, firing)
    if rows is None:
        statuses.take_from_hero(action.remove)
    else:
        only(Monsters).until(action.remove)[rows] = 0


def _cast(action: effects.Cast, firing: Firing) -> None:
    hero, monsters, queue = only(Hero), only(Monsters), only(Fray).casts
    rules, found = only(Content).rules.combat, firing.targets
    power = float(statuses.take_from_hero(action.spend)) if action.spend else 1.0
    home = vitals.place()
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


def _damage(action: effects.Damage, firing: Firing) -> None:
    found, amount = firing.targets, at(action.damage, firing.level)
    if found is None:
        return
    source = spells.source(firing.key, firing.role, action.type, firing.tags)
    rows = _bearers("target", firing)
    if rows is None:
        scale = {"hit": firing.damage, "max_health": stat("max_health"), None: 1.0}[action.of]
        only(Fray).wounds.append(Wound(source, only(Hero).entity, amount * scale, lingering=True))
        return
    monsters, entities, damage = only(Monsters), found.entities, np.full(len(found.x), amount)
    if action.of == "hit":
        damage = damage * np.where(found.damage > 0, found.damage, firing.damage)
    elif action.of == "max_health":
        entities, damage = monsters.entity[rows], amount * monsters.max_health[rows]
    hits = Hits(source, entities, damage, depth=firing.depth, settled=bool(action.of))
    only(Fray).later.append(hits)


def _amount(action: effects.Gain, firing: Firing) -> float:
    unit = 1.0
    if conditions.is_measure(action.of):
        unit = conditions.measure(action.of)
    elif action.of:
        unit = stat(action.of) if is_stat(action.of) else firing.damage
    amount = at(action.amount, firing.level) * firing.times * unit
    if action.upto is not None:
        hero, health = only(Hero), only(Allies).health.item(0)
        held = {"health": health, "shield": hero.shield, "mana": hero.mana, "blocks": hero.blocks}
        amount = min(amount, max(0.0, action.upto * unit - held.get(action.gain, 0)))
    return amount if action.most is None else min(amount, action.most)


def _gain(action: effects.Gain, firing: Firing) -> None:
    amount = _amount(action, firing)
    hero, pocket = only(Hero), only(Purse)
    match action.gain:
        case "health" if amount < 0:
            vitals.bleed(-amount)
        case "health":
            vitals.heal(amount, pure=action.pure)
        case "shield":
            vitals.add_shield(amount)
        case "mana":
            vitals.add_mana(amount)
        case "blocks":
            hero.blocks = int(clamp(hero.blocks + amount, 0, only(Content).rules.hero.most_blocks))
        case "gold" if amount < 0:
            purse.spend(min(-amount, pocket.gold))
        case "gold":
            purse.earn(amount * stat("gold_gain") if firing.key.startswith("pickup.") else amount)
        case "xp":
            gained = max(-pocket.xp, amount * stat("xp_gain"))
            pocket.xp += gained
            only(Tally).xp_earned += gained
        case "shards":
            pocket.shards = max(0, pocket.shards + int(amount))
        case "banishes":
            only(Deck).banishes = max(0, only(Deck).banishes + int(amount))
        case "scrap" if siege := maybe(Siege):
            siege.scrap = max(0.0, siege.scrap + amount)
        case "lantern" if siege := maybe(Siege):
            towers.mend(siege.lantern, amount / only(Content).rules.siege.lantern_health)
        case "repairs":
            for entity, _ in each(Tower):
                towers.mend(entity, amount)


def _hasten(action: effects.Hasten, firing: Firing) -> None:
    by = ticks(at(action.seconds, firing.level) * firing.times)
    if action.hasten == "dash":
        only(Hero).dash_ready -= by
    for _, tower in each(Tower) if action.hasten == "tower" else ():
        tower.ready_at -= by
    for slot in only(Caster).slots:
        if slot.spell.role == action.hasten:
            slot.ready_at = max(slot.cast_at + 1, slot.ready_at - by)
