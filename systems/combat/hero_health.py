"""The hero's place, health, shield and mana."""

from components.ecs.tables import Allies
from components.ecs.world import resource
from components.events import Healed, emit
from components.hero import Hero
from components.run import Clock
from components.units import ticks
from data.content import Content
from systems.maths import clamp
from systems.stats.stat_values import stat


def place() -> tuple[float, float]:
    allies = resource(Allies)
    return allies.x.item(0), allies.y.item(0)


def heal(amount: float, quietly: bool = False, pure: bool = False) -> None:
    """The dead are past healing."""
    allies = resource(Allies)
    health, most = allies.health.item(0), allies.max_health.item(0)
    if 0 < health < most:
        allies.health[0] = healed = min(most, health + amount * (1 if pure else stat("healing")))
        if not quietly:
            emit(Healed(healed - health))


def pay_health(amount: float) -> None:
    """Takes health as a price, which never kills."""
    health = resource(Allies).health
    health[0] = max(min(1.0, health[0]), health[0] - amount)


def restore(share: float = 1.0) -> None:
    allies = resource(Allies)
    allies.health[0] = allies.max_health[0] * share


def add_shield(amount: float) -> None:
    hero = resource(Hero)
    most = stat("max_shield") + stat("max_health") * resource(Content).rules.hero.overshield
    hero.shield = clamp(hero.shield + amount, 0.0, max(most, hero.shield))


def add_mana(amount: float) -> None:
    hero = resource(Hero)
    hero.mana = clamp(hero.mana + amount, 0.0, stat("max_mana"))


def make_invulnerable(seconds: float) -> None:
    """Leaves the hero invulnerable through the next ticks."""
    hero, until = resource(Hero), resource(Clock).tick + ticks(seconds)
    hero.hit_immune_until = max(hero.hit_immune_until, until)
    hero.invulnerable_until = max(hero.invulnerable_until, until)


def start_hit_immunity() -> None:
    """The moment after a hit, in which no other lands."""
    resource(Hero).hit_immune_until = resource(Clock).tick + ticks(
        resource(Content).rules.hero.grace
    )


def can_pay_mana(cost: float) -> bool:
    if rate := stat("health_pays"):
        return bool(resource(Allies).health[0] > cost * rate + 1)
    return resource(Hero).mana >= cost - _shield_payment(cost)


def _shield_payment(cost: float) -> float:
    return min(resource(Hero).shield, cost) if stat("shield_pays") else 0.0


def pay_mana(cost: float) -> bool:
    """Pays in full, from whatever the hero's skills run on, or pays nothing."""
    if not can_pay_mana(cost):
        return False
    if rate := stat("health_pays"):
        pay_health(cost * rate)
        return True
    hero, from_shield = resource(Hero), _shield_payment(cost)
    hero.shield -= from_shield
    hero.mana -= cost - from_shield
    return True
