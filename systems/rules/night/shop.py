"""The merchant's wares."""

from collections.abc import Iterable

from components.choices import ShopChoice, Ware
from components.combat import Holding
from components.dice import Dice
from components.events import Bought, tell
from components.hero import Boon, Boons
from components.run import Clock
from components.world import only, ticks
from data.content import Content
from systems.rules import purse, sheets
from systems.rules.combat import triggers
from systems.rules.stats import stat


def stock(count: int, before: Iterable[Ware] = ()) -> ShopChoice:
    """A refresh shows other wares than `before`, if there are enough."""
    content, shown = only(Content), [ware.buff for ware in before]
    others = [name for name in content.buff if name not in shown]
    names = only(Dice).shop.sample(others if len(others) >= count else list(content.buff), count)
    wares = (Ware(name, round(content.buff[name].price * stat("prices"))) for name in names)
    return ShopChoice(tuple(wares), round(content.rules.loot.shop_refresh))


def buy(ware: Ware) -> None:
    purse.spend(ware.price)
    give_buff(ware.buff)
    tell(Bought(ware.buff))


def give_buff(name: str) -> None:
    key, buff = f"buff.{name}", only(Content).buff[name]
    boons, tick = only(Boons).active, only(Clock).tick
    if buff.seconds:
        left = boons[key].until if key in boons else tick
        boons[key] = Boon(1, tick, left + ticks(buff.seconds * stat("buff_duration")))
        sheets.rebuild()
    triggers.picked(Holding(key, buff, 1))
