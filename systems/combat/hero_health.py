"""Changes a hero's health, shield and mana."""

from components.ecs.tables import Allies
from components.ecs.world import resource
from components.events import Healed, emit
from components.hero import Hero
from components.run import Clock, FieldRules
from components.units import ticks
from data.content import Content
from systems import party
from systems.maths import clamp
from systems.stats.stat_values import stat


def current(hero: Hero) -> float:
    return resource(Allies).health.item(hero.seat)


def heal(hero: Hero, amount: float, quietly: bool = False, pure: bool = False) -> None:
    """Does nothing for a fallen hero. `pure` ignores the `healing` stat."""
    allies = resource(Allies)
    health, most = allies.health.item(hero.seat), allies.max_health.item(hero.seat)
    if 0 < health < most:
        healed = min(most, health + amount * (1 if pure else stat(hero, "healing")))
        allies.health[hero.seat] = healed
        if not quietly:
            emit(Healed(healed - health, hero.seat))


def pay_health(hero: Hero, amount: float) -> None:
    """Takes health as a price, which never kills."""
    health = current(hero)
    resource(Allies).health[hero.seat] = max(min(1.0, health), health - amount)


def restore(hero: Hero, share: float = 1.0) -> None:
    """Sets the hero's health, and raises them if they have fallen."""
    allies = resource(Allies)
    allies.health[hero.seat] = allies.max_health[hero.seat] * share
    if hero not in party.standing():
        party.set_standing(hero, True)


def add_shield(hero: Hero, amount: float) -> None:
    spare = stat(hero, "max_health") * resource(Content).rules.hero.overshield
    hero.shield = clamp(
        hero.shield + amount, 0.0, max(stat(hero, "max_shield") + spare, hero.shield)
    )


def add_mana(hero: Hero, amount: float) -> None:
    hero.mana = clamp(hero.mana + amount, 0.0, stat(hero, "max_mana"))


def make_invulnerable(hero: Hero, seconds: float) -> None:
    until = resource(Clock).tick + ticks(seconds)
    hero.hit_immune_until = max(hero.hit_immune_until, until)
    hero.invulnerable_until = max(hero.invulnerable_until, until)


def start_hit_immunity(hero: Hero) -> None:
    """Starts the moment after a hit, in which no other lands."""
    hero.hit_immune_until = resource(Clock).tick + ticks(resource(FieldRules).hit_immunity)


def can_pay_mana(hero: Hero, cost: float) -> bool:
    if rate := stat(hero, "health_pays"):
        return current(hero) > cost * rate + 1
    return hero.mana >= cost - _shield_payment(hero, cost)


def pay_mana(hero: Hero, cost: float) -> bool:
    """Pays in full, from whatever the hero's skills run on, or pays nothing and returns False."""
    if not can_pay_mana(hero, cost):
        return False
    if rate := stat(hero, "health_pays"):
        pay_health(hero, cost * rate)
        return True
    from_shield = _shield_payment(hero, cost)
    hero.shield -= from_shield
    hero.mana -= cost - from_shield
    return True


def _shield_payment(hero: Hero, cost: float) -> float:
    return min(hero.shield, cost) if stat(hero, "shield_pays") else 0.0
