"""Mana, the energy shield, regeneration and life steal."""

from components.ecs.world import resource
from components.hero import Hero
from components.units import TICKS_PER_SECOND, ticks
from data.content import Content
from systems.combat import hero_health
from systems.stats.stat_values import stat
from systems.system import System


class RecoverySystem(System):
    period, offset = 6, 3

    def run(self, tick: int) -> None:
        hero, seconds = resource(Hero), self.period / TICKS_PER_SECOND
        hero_health.add_mana(stat("mana_regen") * seconds)
        most = stat("max_shield")
        if hero.shield < most and tick >= hero.hurt_at + ticks(stat("shield_delay")):
            hero.shield = min(most, hero.shield + most * stat("shield_recharge") * seconds)
        if regen := stat("health_regen"):
            hero_health.heal(regen * seconds, quietly=True)
        if hero.pending_life_steal:
            _pay_stolen(hero, seconds)


def _pay_stolen(hero: Hero, seconds: float) -> None:
    """At a limited rate, or one blast into a crowd would be a full heal."""
    rate = stat("max_health") * resource(Content).rules.hero.steal_rate
    paid = min(hero.pending_life_steal, rate * seconds)
    hero.pending_life_steal = min(hero.pending_life_steal - paid, rate)
    if stat("steal_to_shield"):
        hero_health.add_shield(paid)
    else:
        hero_health.heal(paid, quietly=True)
