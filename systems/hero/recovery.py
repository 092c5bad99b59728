"""Mana, the energy shield, regeneration and life steal."""

from components.hero import Hero
from components.world import TICKS_PER_SECOND, only, ticks
from data.content import Content
from systems.rules import vitals
from systems.rules.stats import stat
from systems.system import System


class RecoverySystem(System):
    period, offset = 6, 3

    def run(self, tick: int) -> None:
        hero, seconds = only(Hero), self.period / TICKS_PER_SECOND
        vitals.add_mana(stat("mana_regen") * seconds)
        most = stat("max_shield")
        if hero.shield < most and tick >= hero.hurt_at + ticks(stat("shield_delay")):
            hero.shield = min(most, hero.shield + most * stat("shield_recharge") * seconds)
        if regen := stat("health_regen"):
            vitals.heal(regen * seconds, quietly=True)
        if hero.stolen:
            _pay_stolen(hero, seconds)


def _pay_stolen(hero: Hero, seconds: float) -> None:
    """At a limited rate, or one blast into a crowd would be a full heal."""
    rate = stat("max_health") * only(Content).rules.hero.steal_rate
    paid = min(hero.stolen, rate * seconds)
    hero.stolen = min(hero.stolen - paid, rate)
    if stat("steal_to_shield"):
        vitals.add_shield(paid)
    else:
        vitals.heal(paid, quietly=True)
