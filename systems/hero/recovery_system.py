"""Restores mana and the energy shield, and pays regeneration and life steal."""

from components.ecs.world import resource
from components.hero import Hero
from components.units import TICKS_PER_SECOND, ticks
from data.content import Content
from systems import feature, party
from systems.combat import hero_health
from systems.stats.stat_values import stat
from systems.system import System


class RecoverySystem(System):
    period, offset = 6, 3

    def run(self, tick: int) -> None:
        seconds = self.period / TICKS_PER_SECOND
        for hero in party.standing():
            hero_health.add_mana(hero, stat(hero, "mana_regen") * seconds)
            most = stat(hero, "max_shield")
            if hero.shield < most and tick >= hero.hurt_at + ticks(stat(hero, "shield_delay")):
                hero.shield = min(
                    most, hero.shield + most * stat(hero, "shield_recharge") * seconds
                )
            if regen := stat(hero, "health_regen"):
                hero_health.heal(hero, regen * seconds, quietly=True)
            if hero.pending_life_steal:
                _pay_life_steal(hero, seconds)


def _pay_life_steal(hero: Hero, seconds: float) -> None:
    """Pays at a limited rate, or one blast into a crowd would be a full heal."""
    rate = stat(hero, "max_health") * resource(Content).rules.hero.steal_rate
    paid = min(hero.pending_life_steal, rate * seconds)
    hero.pending_life_steal = min(hero.pending_life_steal - paid, rate)
    for one in feature.active():
        paid = one.limit_gain(hero, "shield" if stat(hero, "steal_to_shield") else "health", paid)
    if stat(hero, "steal_to_shield"):
        hero_health.add_shield(hero, paid)
    else:
        hero_health.heal(hero, paid, quietly=True)
