"""The hero's place, health, shield and mana."""

from components.events import Healed, tell
from components.hero import Hero
from components.run import Clock
from components.store.crowd import Allies
from components.world import only, ticks
from data.content import Content
from systems.rules.maths import clamp
from systems.rules.stats import stat


def place() -> tuple[float, float]:
    allies = only(Allies)
    return allies.x.item(0), allies.y.item(0)


def heal(amount: float, quietly: bool = False, pure: bool = False) -> None:
    """The dead are past healing."""
    allies = only(Allies)
    health, most = allies.health.item(0), allies.max_health.item(0)
    if 0 < health < most:
        allies.health[0] = healed = min(most, health + amount * (1 if pure else stat("healing")))
        if not quietly:
            tell(Healed(healed - health))


def bleed(amount: float) -> None:
    """Takes health as a price, which never kills."""
    health = only(Allies).health
    health[0] = max(min(1.0, health[0]), health[0] - amount)


def restore(share: float = 1.0) -> None:
    allies = only(Allies)
    allies.health[0] = allies.max_health[0] * share


def add_shield(amount: float) -> None:
    hero = only(Hero)
    most = stat("max_shield") + stat("max_health") * only(Content).rules.hero.overshield
    hero.shield = clamp(hero.shield + amount, 0.0, max(most, hero.shield))


def add_mana(amount: float) -> None:
    hero = only(Hero)
    hero.mana = clamp(hero.mana + amount, 0.0, stat("max_mana"))


def guard(seconds: float) -> None:
    """Leaves the hero invulnerable through the next ticks."""
    hero, until = only(Hero), only(Clock).tick + ticks(seconds)
    hero.safe_until = max(hero.safe_until, until)
    hero.shrouded_until = max(hero.shrouded_until, until)


def grace() -> None:
    """The moment after a hit, in which no other lands."""
    only(Hero).safe_until = only(Clock).tick + ticks(only(Content).rules.hero.grace)


def can_pay_mana(cost: float) -> bool:
    if rate := stat("health_pays"):
        return bool(only(Allies).health[0] > cost * rate + 1)
    return only(Hero).mana >= cost - _shield_payment(cost)


def _shield_payment(cost: float) -> float:
    return min(only(Hero).shield, cost) if stat("shield_pays") else 0.0


def pay_mana(cost: float) -> bool:
    """Pays in full, from whatever the hero's skills run on, or pays nothing."""
    if not can_pay_mana(cost):
        return False
    if rate := stat("health_pays"):
        bleed(cost * rate)
        return True
    hero, from_shield = only(Hero), _shield_payment(cost)
    hero.shield -= from_shield
    hero.mana -= cost - from_shield
    return True
