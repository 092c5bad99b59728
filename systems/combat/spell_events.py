"""Queues the events that happen to a spell at a place: `land` and `expire`."""

from components.combat import CombatQueues, Spell, TriggerEvent
from components.ecs.world import resource
from components.stats import StatSheet
from data.schema.effects import TriggerKind
from systems import party
from systems.combat import targets


def is_heard(on: TriggerKind, spell: Spell) -> bool:
    return on in spell.triggers or bool(spell.owner and on in spell.owner.get(StatSheet).triggers)


def queue(on: TriggerKind, spell: Spell, caster: int, x: float, y: float, depth: int = 0) -> None:
    if is_heard(on, spell):
        hero = spell.owner or party.nearest(x, y)
        event = TriggerEvent(on, hero, spell, targets.at_point(x, y), depth=depth, actor=caster)
        resource(CombatQueues).trigger_events.append(event)
