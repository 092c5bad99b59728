"""The merchant's shop: buffs, a relic, and forgetting a card."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from components.choices import Answer, RelicOffer, ShopChoice, Ware
from components.combat import EffectInstance
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.events import BuffBought, CardForgotten, RelicBought, emit
from components.hero import Hero
from components.relics import Relics
from components.run import Clock
from components.stats import ActiveEffect, ActiveEffects
from components.units import ticks
from data.content import Content
from systems.combat import triggers
from systems.draft import forgetting
from systems.feature import ChoiceRules
from systems.loot import economy
from systems.merchant import relics
from systems.stats import stat_sheet
from systems.stats.stat_values import stat


def stock(hero: Hero, count: int) -> ShopChoice:
    rules, name = resource(Content).rules, relics.offer(hero)
    return ShopChoice(
        _priced(hero, _draw_buffs(count)),
        round(rules.loot.shop_refresh),
        RelicOffer(name, relics.price(hero, name)) if name else None,
        forgetting.quotes(hero) if rules.merchant.forgets else (),
        rules.merchant.forgets,
    )


def _draw_buffs(count: int, shown: Collection[str] = ()) -> list[str]:
    """A refresh shows other buffs than those `shown`, if there are enough."""
    buffs = resource(Content).buff
    others = [name for name in buffs if name not in shown]
    return resource(RngStreams).shop.sample(others if len(others) >= count else list(buffs), count)


def _priced(hero: Hero, names: Iterable[str]) -> tuple[Ware, ...]:
    buffs = resource(Content).buff
    return tuple(Ware(name, round(buffs[name].price * stat(hero, "prices"))) for name in names)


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
    match answer.verb:
        case "buy" if 0 <= answer.slot < len(choice.wares):
            return economy.can_afford(choice.wares[answer.slot].price)
        case "buy_relic" if choice.relic and not choice.relic.sold:
            return economy.can_afford(choice.relic.price)
        case "forget" if choice.forgets and 0 <= answer.slot < len(choice.cards):
            return choice.cards[answer.slot].why_kept is None
        case "refresh":
            return economy.can_afford(choice.refresh_price)
    return answer.verb == "leave"


def _answer(hero: Hero, choice: ShopChoice, answer: Answer) -> ShopChoice | None:
    match answer.verb:
        case "buy":
            ware = choice.wares[answer.slot]
            economy.spend(ware.price)
            give_buff(hero, ware.buff)
            emit(BuffBought(ware.buff, hero.seat))
            return choice
        case "buy_relic" if offer := choice.relic:
            economy.spend(offer.price)
            relics.give(hero, offer.relic)
            emit(RelicBought(offer.relic, hero.seat))
            return _repriced(hero, replace(choice, relic=offer._replace(sold=True)))
        case "forget":
            key, gold, _ = choice.cards[answer.slot]
            forgetting.forget(hero, key)
            economy.earn(gold)
            emit(CardForgotten(key, gold, hero.seat))
            cards = forgetting.quotes(hero)
            return _repriced(hero, replace(choice, cards=cards, forgets=choice.forgets - 1))
        case "refresh":
            economy.spend(choice.refresh_price)
            names = _draw_buffs(len(choice.wares), [ware.buff for ware in choice.wares])
            return replace(choice, wares=_priced(hero, names))
    hero.get(Relics).offered = None
    return None


def _repriced(hero: Hero, choice: ShopChoice) -> ShopChoice:
    """What was bought or forgotten may have changed the merchant's prices."""
    if (offer := choice.relic) and not offer.sold:
        offer = offer._replace(price=relics.price(hero, offer.relic))
    return replace(choice, wares=_priced(hero, (ware.buff for ware in choice.wares)), relic=offer)


RULES = ChoiceRules(_allows, _answer)
