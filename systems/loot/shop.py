"""The merchant's wares."""

from collections.abc import Iterable

from components.choices import ShopChoice, Ware
from components.combat import EffectInstance
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.events import BuffBought, emit
from components.run import Clock
from components.stats import ActiveEffect, ActiveEffects
from components.units import ticks
from data.content import Content
from systems.combat import triggers
from systems.loot import economy
from systems.stats import stat_sheet
from systems.stats.stat_values import stat


def stock(count: int, before: Iterable[Ware] = ()) -> ShopChoice:
    """A refresh shows other wares than `before`, if there are enough."""
    content, shown = resource(Content), [ware.buff for ware in before]
    others = [name for name in content.buff if name not in shown]
    names = resource(RngStreams).shop.sample(
        others if len(others) >= count else list(content.buff), count
    )
    wares = (Ware(name, round(content.buff[name].price * stat("prices"))) for name in names)
    return ShopChoice(tuple(wares), round(content.rules.loot.shop_refresh))


def buy(ware: Ware) -> None:
    economy.spend(ware.price)
    give_buff(ware.buff)
    emit(BuffBought(ware.buff))


def give_buff(name: str) -> None:
    key, buff = f"buff.{name}", resource(Content).buff[name]
    boons, tick = resource(ActiveEffects).active, resource(Clock).tick
    if buff.seconds:
        left = boons[key].until if key in boons else tick
        boons[key] = ActiveEffect(1, tick, left + ticks(buff.seconds * stat("buff_duration")))
        stat_sheet.rebuild()
    triggers.fire_pick(EffectInstance(key, buff, 1))
