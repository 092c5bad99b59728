"""Performs a trigger's actions. Those of combat are here, and other features register theirs."""

from functools import partial

import numpy as np

from components.combat import ActionContext, AllyHit, CombatQueues, DeferredHits
from components.ecs.table import Ints
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import Hero
from components.skills import SkillSlots
from components.units import ticks
from data.content import Content
from data.schema.actions import (
    Action,
    ApplyAction,
    CastAction,
    DamageAction,
    GainAction,
    HastenAction,
    RemoveAction,
    UseAction,
    is_for_party,
)
from data.schema.fields import COUNTER_PREFIX, at
from systems import party
from systems.combat import cast_action, hero_health, spells, statuses
from systems.combat.action_context import limited
from systems.feature import Words
from systems.maths import MOST_AMOUNT, clamp
from systems.stats import conditions
from systems.stats.stat_values import is_stat, stat


def perform(actions: tuple[Action, ...], context: ActionContext) -> None:
    handlers = resource(Words).actions
    for action in actions:
        if handler := handlers.get(type(action)):
            handler(action, context)


def perform_for_party(actions: tuple[Action, ...], key: str) -> None:
    """Has every hero perform an entry's actions. One that reaches the whole party is done once."""
    first, *others = party.heroes()
    perform(actions, ActionContext(first, key))
    own = tuple(action for action in actions if not is_for_party(action))
    for hero in others:
        perform(own, ActionContext(hero, key))


def monster_rows(context: ActionContext, to: str = "target") -> Ints | None:
    """Returns the rows of the monsters that an action is for, or None if it is for the hero."""
    if to == "target" and context.targets is not None:
        entities = context.targets.entities
    elif to == "target" and context.on_hero:
        return np.empty(0, np.int64)
    else:
        entities = np.array([context.monster or context.hero.entity])
    if entities[0] == context.hero.entity:
        return None
    rows = resource(Monsters).rows(entities)
    return rows[rows >= 0]


def _apply(action: ApplyAction, context: ActionContext) -> None:
    usual = (resource(Content).status[action.apply].seconds,)
    seconds = at(action.seconds or usual, context.level)
    rows = monster_rows(context, action.to)
    if rows is None:
        stacks = action.stacks * max(1, int(context.times))
        statuses.apply_to_hero(context.hero, action.apply, seconds, stacks)
    else:
        source = statuses.source_of(action.apply, context.hero, context.cause)
        statuses.apply_to_monsters(source, rows, seconds, context.depth)


def _remove(action: RemoveAction, context: ActionContext) -> None:
    rows = monster_rows(context, action.to)
    if rows is None:
        statuses.remove_from_hero(context.hero, action.remove)
    else:
        resource(Monsters).until(action.remove)[rows] = 0


def _damage(action: DamageAction, context: ActionContext) -> None:
    hero, found, amount = context.hero, context.targets, at(action.damage, context.level)
    if found is None:
        return
    queues, monsters = resource(CombatQueues), resource(Monsters)
    source = spells.source(context.owner, context.key, context.role, action.type, context.tags)
    rows = monster_rows(context)
    if rows is None:
        unit = {"hit": context.damage, "max_health": stat(hero, "max_health"), None: 1.0}[action.of]
        queues.ally_hits.append(AllyHit(source, hero.entity, amount * unit, over_time=True))
        return
    entities, damage = found.entities, np.full(len(found.x), amount)
    if action.of == "hit":
        damage = damage * np.where(found.damage > 0, found.damage, context.damage)
    elif action.of == "max_health":
        entities, damage = monsters.entity[rows], amount * monsters.max_health[rows]
    hits = DeferredHits(source, entities, damage, context.depth, true_damage=bool(action.of))
    queues.deferred_hits.append(hits)


def _gain(action: GainAction, context: ActionContext) -> None:
    amount = limited(action.gain, _gain_amount(action, context), context)
    if action.gain == "health" and amount < 0:
        hero_health.pay_health(context.hero, -amount)
    elif action.gain == "health":
        hero_health.heal(context.hero, amount, pure=action.pure)
    elif give := resource(Words).gains.get(action.gain):
        give(amount, context)


def _gain_amount(action: GainAction, context: ActionContext) -> float:
    hero, unit = context.hero, 1.0
    if conditions.is_measure(action.of):
        unit = conditions.measure(hero, action.of)
    elif action.of:
        unit = stat(hero, action.of) if is_stat(action.of) else context.damage
    amount = at(action.amount, context.level) * context.times * unit
    if action.upto is not None:
        health = hero_health.current(hero)
        now: dict[str, float] = {
            "health": health,
            "shield": hero.shield,
            "mana": hero.mana,
            "blocks": hero.blocks,
        }
        if action.gain.startswith(COUNTER_PREFIX):
            now[action.gain] = resource(Words).measures[action.gain](hero)
        amount = min(amount, max(0.0, action.upto * unit - now.get(action.gain, 0)))
    return clamp(amount, -MOST_AMOUNT, MOST_AMOUNT if action.most is None else action.most)


def _gain_blocks(amount: float, context: ActionContext) -> None:
    most = resource(Content).rules.hero.most_blocks
    context.hero.blocks = int(clamp(context.hero.blocks + amount, 0, most))


def _hasten(action: HastenAction, context: ActionContext) -> None:
    if hasten := resource(Words).hastens.get(action.hasten):
        hasten(context.hero, ticks(at(action.seconds, context.level) * context.times))


def _hasten_dash(hero: Hero, by: int) -> None:
    hero.dash_ready -= by


def _hasten_slots(role: str, hero: Hero, by: int) -> None:
    for slot in hero.get(SkillSlots).slots:
        if slot.spell.role == role:
            slot.ready_at = max(slot.cast_at + 1, slot.ready_at - by)


def _use(action: UseAction, context: ActionContext) -> None:
    if use := resource(Words).uses.get(action.use):
        use(at(action.amount, context.level), context)


WORDS = Words(
    actions={
        ApplyAction: _apply,
        RemoveAction: _remove,
        CastAction: cast_action.queue_casts,
        DamageAction: _damage,
        GainAction: _gain,
        HastenAction: _hasten,
        UseAction: _use,
    },
    gains={
        "shield": lambda amount, context: hero_health.add_shield(context.hero, amount),
        "mana": lambda amount, context: hero_health.add_mana(context.hero, amount),
        "blocks": _gain_blocks,
    },
    hastens={"dash": _hasten_dash}
    | {role: partial(_hasten_slots, role) for role in ("attack", "skill", "ultimate")},
)
