"""Ends heroes' statuses and buffs, deals their damage, and keeps the stat sheets up to date."""

from components.combat import AllyHit, CombatQueues, TriggerEvent
from components.ecs.world import resource
from components.hero import Hero
from components.stats import ActiveEffects, StatSheet
from components.units import TICKS_PER_SECOND
from data.content import Content
from systems import party
from systems.combat import statuses, triggers
from systems.stats import stat_sheet
from systems.system import System

DAMAGE_EVERY = 30
"""Ticks between the hits of a status such as burning."""
TIME_EVERY = 6
"""Ticks between `time` events for triggers."""


class HeroStatusSystem(System):
    period = 3

    def run(self, tick: int) -> None:
        for hero, effects in party.query_all(ActiveEffects):
            ended = [key for key, effect in effects.active.items() if effect.until <= tick]
            for key in ended:
                _expire(hero, effects, key, tick)
            if ended:
                stat_sheet.rebuild(hero)
            else:
                stat_sheet.refresh_conditionals(hero)
            if tick % TIME_EVERY or hero not in party.standing():
                continue
            triggers.queue_event(hero, "time")
            if tick % DAMAGE_EVERY == 0:
                _queue_damage_over_time(hero, effects)


def _expire(hero: Hero, effects: ActiveEffects, key: str, tick: int) -> None:
    """Its triggers fire at once, while they are still on the sheet."""
    kind, _, name = key.partition(".")
    if kind == "status" and "expire" in hero.get(StatSheet).triggers:
        triggers.dispatch(TriggerEvent("expire", hero, statuses.source_of(name, hero)))
    if key in effects.active and effects.active[key].until <= tick:
        del effects.active[key]


def _queue_damage_over_time(hero: Hero, effects: ActiveEffects) -> None:
    for key in effects.active:
        kind, _, name = key.partition(".")
        if kind == "status" and (damage := resource(Content).status[name].damage):
            amount = damage * DAMAGE_EVERY / TICKS_PER_SECOND
            hit = AllyHit(statuses.source_of(name, hero), hero.entity, amount, over_time=True)
            resource(CombatQueues).ally_hits.append(hit)
