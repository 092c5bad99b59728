"""Performs a trigger's actions. Those of combat are here, and other features register theirs."""

from functools import partial

import numpy as np

from components.combat import ActionContext, AllyHit, Cast, CombatQueues, DeferredHits
from components.ecs.table import Ints
from components.ecs.tables import Allies, Monsters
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
)
from data.schema.fields import COUNTER_PREFIX, at
from systems import feature, party
from systems.combat import beacon_casts, hero_health, spells, statuses
from systems.feature import Words
from systems.maths import MOST_AMOUNT, clamp
from systems.stats import conditions
from systems.stats.stat_values import is_stat, stat


def perform(actions: tuple[Action, ...], context: ActionContext) -> None:
    handlers = resource(Words).actions
    for action in actions:
        if handler := handlers.get(type(action)):
            handler(action, context)


def places(context: ActionContext) -> tuple[list[float], list[float]]:
    """Returns where the event happened: at each target, or else at the hero."""
    if context.targets is not None:
        return context.targets.x.tolist(), context.targets.y.tolist()
    x, y = party.position(context.hero)
    return [x], [y]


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


def _cast(action: CastAction, context: ActionContext) -> None:
    hero, monsters, queue = context.hero, resource(Monsters), resource(CombatQueues).casts
    rules, found = resource(Content).rules.combat, context.targets
    if not conditions.of_hero(hero, resource(Content).skill[action.cast].when):
        return
    power = float(statuses.remove_from_hero(hero, action.spend)) if action.spend else 1.0
    power *= action.power
    home, health = party.position(hero), 0.0
    if context.monster:
        if (row := monsters.row_of.get(context.monster)) is None:
            return
        home = monsters.x.item(row), monsters.y.item(row)
        health = monsters.max_health.item(row)
        power *= monsters.attack.item(row) / rules.par_attack
    spell = spells.spell(context.owner, action.cast, context.level, context.role, context.key)
    if action.at == "beacons":
        beacon_casts.queue(spell, hero, power, context.depth)
        return
    if action.at == "summons":
        _cast_from_summons(Cast(spell, hero.entity, *home, *home, power, context.depth), context)
        return
    entities = [0] if found is None else found.entities.tolist()
    hits = [context.damage] if found is None else found.damage.tolist()
    from_target = action.at == "target" and found is not None
    caster = context.monster or hero.entity
    for entity, x, y, hit in zip(entities, *places(context), hits, strict=True):
        if not power or len(queue) >= rules.most_waiting or not _limited("casts", 1, context):
            break
        fixed = (
            (hit or context.damage) * at(action.of_hit, context.level) if action.of_hit else None
        )
        origin, ignored = ((x, y), entity) if from_target else (home, 0)
        # A monster that is its own event's target aims at the hero.
        aim = party.position(hero) if entity and entity == context.monster else (x, y)
        cast = Cast(spell, caster, *origin, *aim, power, context.depth, fixed, ignored)
        queue.append(cast._replace(caster_health=health) if health else cast)


def _cast_from_summons(cast: Cast, context: ActionContext) -> None:
    allies, queue = resource(Allies), resource(CombatQueues).casts
    for row in (allies.summoner == context.hero.entity).nonzero()[0].tolist():
        full = len(queue) >= resource(Content).rules.combat.most_waiting
        if full or not (cast.power and _limited("casts", 1, context)):
            break
        queue.append(cast._replace(x=allies.x.item(row), y=allies.y.item(row)))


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
    amount = _limited(action.gain, _gain_amount(action, context), context)
    if action.gain == "health" and amount < 0:
        hero_health.pay_health(context.hero, -amount)
    elif action.gain == "health":
        hero_health.heal(context.hero, amount, pure=action.pure)
    elif give := resource(Words).gains.get(action.gain):
        give(amount, context)


def _limited(word: str, amount: float, context: ActionContext) -> float:
    """Only what a hero's hits and kills set off grows with the crowd, so only that is limited."""
    if amount > 0 and context.targets is not None and not (context.monster or context.on_hero):
        for one in feature.active():
            amount = one.limit_gain(context.hero, word, amount)
    return amount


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
        CastAction: _cast,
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
