"""The merchant's shop."""

from collections.abc import Iterable

from components.choices import Answer, ShopChoice, Ware
from components.combat import EffectInstance
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.events import BuffBought, emit
from components.hero import Hero
from components.run import Clock
from components.stats import ActiveEffect, ActiveEffects
from components.units import ticks
from data.content import Content
from systems.combat import triggers
from systems.feature import ChoiceRules
from systems.loot import economy
from systems.stats import stat_sheet
from systems.stats.stat_values import stat


def stock(hero: Hero, count: int, before: Iterable[Ware] = ()) -> ShopChoice:
    """A refresh shows other wares than `before`, if there are enough."""
    content, shown = resource(Content), [ware.buff for ware in before]
    others = [name for name in content.buff if name not in shown]
    offered = others if len(others) >= count else list(content.buff)
    names = resource(RngStreams).shop.sample(offered, count)
    wares = (Ware(name, round(content.buff[name].price * stat(hero, "prices"))) for name in names)
    return ShopChoice(tuple(wares), round(content.rules.loot.shop_refresh))


def give_buff(hero: Hero, name: str) -> None:
    key, buff = f"buff.{name}", resource(Content).buff[name]
    active, tick = hero.get(ActiveEffects).active, resource(Clock).tick
    if buff.seconds:
        start = active[key].until if key in active else tick
        until = start + ticks(buff.seconds * stat(hero, "buff_duration"))
        active[key] = ActiveEffect(1, tick, until)
        stat_sheet.rebuild(hero)
    triggers.fire_pick(hero, EffectInstance(key, buff, 1))


def _allows(hero: Hero, choice: ShopChoice, answer: Answer) -> bool:
    if answer.verb == "buy" and 0 <= answer.slot < len(choice.wares):
        return economy.can_afford(choice.wares[answer.slot].price)
    if answer.verb == "refresh":
        return economy.can_afford(choice.refresh_price)
    return answer.verb == "leave"


def _answer(hero: Hero, choice: ShopChoice, answer: Answer) -> ShopChoice | None:
    if answer.verb == "buy":
        ware = choice.wares[answer.slot]
        economy.spend(ware.price)
        give_buff(hero, ware.buff)
        emit(BuffBought(ware.buff, hero.seat))
        return choice
    if answer.verb == "refresh":
        economy.spend(choice.refresh_price)
        return stock(hero, len(choice.wares), choice.wares)
    return None


RULES = ChoiceRules(_allows, _answer)
