"""Ends the hero's statuses and buffs, and keeps their sheet in step with how they are doing."""

from components.combat import AllyHit, CombatQueues
from components.ecs.world import resource
from components.hero import Hero
from components.stats import ActiveEffects
from components.units import TICKS_PER_SECOND
from data.content import Content
from systems.combat import statuses, triggers
from systems.stats import stat_sheet
from systems.system import System

HURT_EVERY = 30
"""Ticks between wounds from what lingers, such as burning."""
TIME_EVERY = 6
"""Ticks between `time` events for triggers."""


class HeroStatusSystem(System):
    period = 3

    def run(self, tick: int) -> None:
        active = resource(ActiveEffects).active
        ended = [key for key, boon in active.items() if boon.until <= tick]
        for key in ended:
            del active[key]
        if ended:
            stat_sheet.rebuild()
        else:
            stat_sheet.refresh_conditionals()
        if tick % TIME_EVERY == 0:
            triggers.queue_event("time")
        if tick % HURT_EVERY == 0:
            _suffer()


def _suffer() -> None:
    for key in resource(ActiveEffects).active:
        kind, _, name = key.partition(".")
        if kind == "status" and (damage := resource(Content).status[name].damage):
            amount = damage * HURT_EVERY / TICKS_PER_SECOND
            wound = AllyHit(statuses.source_of(name), resource(Hero).entity, amount, lingering=True)
            resource(CombatQueues).ally_hits.append(wound)
