"""Whether a trigger fires, and for which targets."""

import math
from collections.abc import Iterable
from itertools import compress

import numpy as np

from components.combat import BoundTrigger, CombatQueues, EffectInstance, Spell, TriggerEvent
from components.ecs.world import resource
from components.run import Clock
from components.stats import StatSheet, TriggerState
from components.units import ticks
from data.content import Content
from data.schema.effects import TriggerKind
from data.schema.fields import at
from systems.combat.actions import ActionContext, perform
from systems.stats import chance, conditions, stat_sheet

_ON_HERO = ("hurt", "dodge", "block", "shield_break")
"""These have a monster's skill as their source, but are the hero's to answer."""


def queue_event(on: TriggerKind) -> None:
    """Queues an event that has no source and no target."""
    if on in resource(StatSheet).hooks:
        resource(CombatQueues).trigger_events.append(TriggerEvent(on))


def dispatch(happening: TriggerEvent) -> None:
    source, on = happening.source, happening.on
    own = source.hooks.get(on, ()) if isinstance(source, Spell) else ()
    if not (general := resource(StatSheet).hooks.get(on, ())) and not own:
        return
    hostile = source is not None and source.role == "monster" and on not in _ON_HERO
    # A monster dies only once, so a chain of kills ends by itself.
    depth = happening.depth + (on != "kill")
    if depth > resource(Content).rules.combat.trigger_depth or (hostile and not happening.actor):
        return
    hooks = _answering(own, happening)
    if not hostile and (general := _answering(general, happening)) and not _harmless(happening):
        hooks += general
    if hooks and on == "strike" and (found := happening.targets) is not None:
        happening = happening._replace(targets=found.take(np.array([found.crit.argmax()])))
    for hook in hooks:
        _try(hook, happening, max(depth, 1), happening.actor * hostile)


def fire_pick(holding: EffectInstance) -> None:
    """Fires the `pick` triggers of an entry just gained."""
    pick = TriggerEvent("pick")
    for hook in _answering(stat_sheet.triggers_of(holding).get("pick", ()), pick):
        _try(hook, pick, 1, 0)


def _answering(hooks: Iterable[BoundTrigger], happening: TriggerEvent) -> list[BoundTrigger]:
    """Most hooks are ruled out by the source, or by a status that no monster has."""
    source, found, kept = happening.source, happening.targets, []
    for hook in hooks:
        when = hook.trigger.when
        if when.about_target and found is None:
            continue
        if when.target_has and found is not None and when.target_has not in found.statuses:
            continue
        if not when.about_source or conditions.of_source(when, source):
            kept.append(hook)
    return kept


def _harmless(happening: TriggerEvent) -> bool:
    """A taunt or an aura that deals no damage is no hit to the hero's other cards."""
    on, source, found = happening[:3]
    touched = on in ("hit", "strike") and isinstance(source, Spell)
    return touched and found is not None and not found.damage.any()


def _try(hook: BoundTrigger, happening: TriggerEvent, depth: int, monster: int) -> None:
    trigger, holding, name = hook
    when, found, tries, tick = (
        trigger.when,
        happening.targets,
        resource(TriggerState),
        resource(Clock).tick,
    )
    if tries.ready_at.get(name, 0) > tick or (when.about_hero and not conditions.of_hero(when)):
        return
    if found is not None and when.about_target:
        picks = conditions.of_targets(when, found).nonzero()[0].tolist()
    else:
        picks = list(range(1 if found is None else len(found.x)))
    if not (picks := _winners(hook, picks)):
        return
    damage = happening.damage
    if found is not None:
        found = found if len(picks) == len(found.x) else found.take(np.array(picks))
        damage = damage or math.fsum(found.damage.tolist()) / len(picks)
    firing = ActionContext(
        holding.key, holding.level, holding.effect.tags, found, len(picks), damage, depth, monster
    )
    perform(trigger.do, firing._replace(on_hero=happening.on in _ON_HERO))


def _winners(hook: BoundTrigger, picks: list[int]) -> list[int]:
    """Those of the events that pass the trigger's count, chance, cooldown and limit."""
    trigger, holding, name = hook
    tries = resource(TriggerState)
    if trigger.every > 1:
        seen = tries.counts.get(name, 0)
        tries.counts[name] = (seen + len(picks)) % trigger.every
        picks = picks[trigger.every - 1 - seen :: trigger.every]
    if picks and (odds := at(trigger.chance, holding.level)) < 1:
        picks = list(compress(picks, chance.successes(name, odds, len(picks))))
    if trigger.limit:
        picks = picks[: trigger.limit - tries.fired.get(name, 0)]
    if picks and (cooldown := at(trigger.cooldown, holding.level)):
        picks = picks[:1]
        tries.ready_at[name] = resource(Clock).tick + ticks(cooldown)
    if trigger.limit:
        tries.fired[name] = tries.fired.get(name, 0) + len(picks)
    return picks
