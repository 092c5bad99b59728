"""Ends the hero's statuses and buffs, and keeps their sheet in step with how they are doing."""

from components.combat import Fray, Wound
from components.hero import Boons, Hero
from components.world import TICKS_PER_SECOND, only
from data.content import Content
from systems.rules import sheets
from systems.rules.combat import statuses, triggers
from systems.system import System

HURT_EVERY = 30
"""Ticks between wounds from what lingers, such as burning."""
TIME_EVERY = 6
"""Ticks between `time` events for triggers."""


class BoonSystem(System):
    period = 3

    def run(self, tick: int) -> None:
        active = only(Boons).active
        ended = [key for key, boon in active.items() if boon.until <= tick]
        for key in ended:
            del active[key]
        if ended:
            sheets.rebuild()
        else:
            sheets.reweigh()
        if tick % TIME_EVERY == 0:
            triggers.happen("time")
        if tick % HURT_EVERY == 0:
            _suffer()


def _suffer() -> None:
    for key in only(Boons).active:
        kind, _, name = key.partition(".")
        if kind == "status" and (damage := only(Content).status[name].damage):
            amount = damage * HURT_EVERY / TICKS_PER_SECOND
            wound = Wound(statuses.source_of(name), only(Hero).entity, amount, lingering=True)
            only(Fray).wounds.append(wound)
