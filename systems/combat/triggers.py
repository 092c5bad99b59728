"""Decides whether a trigger fires, and for which targets."""

import math
from collections.abc import Iterable
from itertools import compress

import numpy as np

from components.combat import (
    ActionContext,
    BoundTrigger,
    CombatQueues,
    EffectInstance,
    Source,
    Spell,
    Targets,
    TriggerEvent,
)
from components.ecs.world import resource
from components.events import Reacted, emit
from components.hero import Deeds, Hero
from components.run import Clock
from components.stats import StatSheet, TriggerState
from components.units import ticks
from data.content import Content
from data.schema.effects import TriggerKind
from data.schema.fields import at
from systems import party
from systems.combat.actions import perform
from systems.stats import chance, conditions, stat_sheet

_ON_HERO = ("hurt", "dodge", "block", "shield_break", "lethal")
"""These have a monster's skill as their source, but fire the hero's triggers."""
MONSTER_PREFIX = "monster "
"""Starts the names of monsters' own triggers, whose state the first hero keeps for all."""


def queue_event(hero: Hero, on: TriggerKind) -> None:
    """Queues an event that has no source and no target."""
    if on in hero.get(StatSheet).triggers:
        resource(CombatQueues).trigger_events.append(TriggerEvent(on, hero))


def queue_for_party(on: TriggerKind) -> None:
    for hero in party.heroes():
        queue_event(hero, on)


def dispatch(event: TriggerEvent) -> None:
    """Fires the triggers of the event's skill, and then its hero's."""
    source, on = event.source, event.on
    own = source.triggers.get(on, ()) if isinstance(source, Spell) else ()
    if not (general := _heard_from(event.hero.get(StatSheet), on, source)) and not own:
        return
    hostile = source is not None and source.role == "monster" and on not in _ON_HERO
    # A monster dies only once, so a chain of kills ends by itself.
    depth = event.depth + (on != "kill")
    if depth > resource(Content).rules.combat.trigger_depth or (hostile and not event.actor):
        return
    matching = _for_targets(_for_source(own, source), event.targets) if own else []
    general = [] if hostile else _for_targets(general, event.targets)
    if general and not _is_harmless_hit(event):
        matching += general
    if matching and on == "strike" and (found := event.targets) is not None:
        event = event._replace(targets=found.take(np.array([found.crit.argmax()])))
    for bound in matching:
        if on == "lethal" and party.health_fraction(event.hero):
            break  # Saved already, so no other revive is spent.
        try_to_fire(bound, event, max(depth, 1), event.actor if hostile else 0)


def fire_pick(hero: Hero, instance: EffectInstance) -> None:
    """Fires the `pick` triggers of an entry that the hero has just gained."""
    pick, own = TriggerEvent("pick", hero), stat_sheet.triggers_of(instance).get("pick", ())
    for bound in _for_targets(_for_source(own, None), None):
        try_to_fire(bound, pick, 1, 0)


def _heard_from(sheet: StatSheet, on: TriggerKind, source: Source | None) -> list[BoundTrigger]:
    """Returns those of a hero's triggers that such an event can fire."""
    if (heard := sheet.triggers_by_source.get((on, source))) is None:
        heard = _for_source(sheet.triggers.get(on, ()), source)
        if on == "pick" and source:
            heard = [bound for bound in heard if bound.instance.key == source.key]
        if on == "expire" and source:
            # A status hears only its own end.
            heard = [bound for bound in heard if not _is_other_status(bound, source)]
        sheet.triggers_by_source[on, source] = heard
    return heard


def _for_source(triggers: Iterable[BoundTrigger], source: Source | None) -> list[BoundTrigger]:
    return [
        bound
        for bound in triggers
        if not (when := bound.trigger.when).about_source or conditions.of_source(when, source)
    ]


def _for_targets(triggers: list[BoundTrigger], found: Targets | None) -> list[BoundTrigger]:
    """Cheaply rules out those that need a target, or a status that no monster has."""
    if found is None:
        return [bound for bound in triggers if not bound.trigger.when.about_target]
    return [
        bound
        for bound in triggers
        if not (status := bound.trigger.when.target_has) or status in found.statuses
    ]


def _is_other_status(bound: BoundTrigger, source: Source) -> bool:
    return bound.instance.key.startswith("status.") and bound.instance.key != source.key


def _is_harmless_hit(event: TriggerEvent) -> bool:
    """A taunt or an aura that deals no damage is no hit to the hero's other cards."""
    touched = event.on in ("hit", "strike") and isinstance(event.source, Spell)
    return touched and event.targets is not None and not np.count_nonzero(event.targets.damage)


def try_to_fire(bound: BoundTrigger, event: TriggerEvent, depth: int, monster: int) -> None:
    """`monster` is the entity that acts, or 0 for the event's hero."""
    trigger, instance, name = bound
    hero, when, found = event.hero, trigger.when, event.targets
    keeper = party.leader() if name.startswith(MONSTER_PREFIX) else hero
    if keeper.get(TriggerState).ready_at.get(name, 0) > resource(Clock).tick:
        return
    if when.about_hero and not conditions.of_hero(hero, when):
        return
    if found is not None and when.about_target:
        picks = conditions.of_targets(hero, when, found).nonzero()[0].tolist()
    else:
        picks = list(range(1 if found is None else len(found.x)))
    if not (picks := _passing(keeper, bound, picks)):
        return
    damage = event.damage
    if found is not None:
        found = found if len(picks) == len(found.x) else found.take(np.array(picks))
        damage = damage or math.fsum(found.damage.tolist()) / len(picks)
    on_hero = event.on in _ON_HERO and not monster
    context = ActionContext(
        hero,
        instance.key,
        instance.level,
        instance.effect.tags,
        targets=found,
        times=len(picks),
        damage=damage,
        depth=depth,
        monster=monster,
        on_hero=on_hero,
        cause=None if on_hero else event.source,
    )
    if trigger.for_friends is None:
        perform(trigger.do, context)
    else:
        for friend in party.friends_near(hero, trigger.for_friends):
            perform(trigger.do, context._replace(hero=friend))
    if trigger.reaction and found is not None and not (monster or on_hero):
        reaction = TriggerEvent("reaction", hero, event.source, found, depth=event.depth)
        hero.get(Deeds).reactions += len(picks)
        emit(Reacted(len(picks), hero.seat))
        if event.on != "reaction":
            resource(CombatQueues).trigger_events.append(reaction)


def _passing(hero: Hero, bound: BoundTrigger, picks: list[int]) -> list[int]:
    """Returns those of the events that pass the trigger's count, chance, cooldown and limit."""
    trigger, instance, name = bound
    state = hero.get(TriggerState)
    if trigger.every > 1:
        seen = state.counts.get(name, 0)
        state.counts[name] = (seen + len(picks)) % trigger.every
        picks = picks[trigger.every - 1 - seen :: trigger.every]
    if picks and (odds := at(trigger.chance, instance.level)) < 1:
        picks = list(compress(picks, chance.successes(hero, name, odds, len(picks))))
    if trigger.limit:
        picks = picks[: trigger.limit - state.fired.get(name, 0)]
    if picks and (cooldown := at(trigger.cooldown, instance.level)):
        picks = picks[:1]
        state.ready_at[name] = resource(Clock).tick + ticks(cooldown)
    if trigger.limit:
        state.fired[name] = state.fired.get(name, 0) + len(picks)
    return picks
