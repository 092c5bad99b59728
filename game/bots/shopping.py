"""What a practised player does at the merchant's: a card to forget, the relic, and then buffs."""

import math

from components.choices import Answer, ShopChoice
from data.schema.cards import SkillDef
from game.run import Run

HURT = 0.5
LIKED = 1.5
TRIAL_PICKS = 6
"""It judges a card only after this many other picks."""
IDLE_SHARE = 0.02
"""A skill that has dealt less than this share of the hero's damage is wasting its slot."""


def shop(run: Run, choice: ShopChoice, bought: set[tuple[int, int]]) -> Answer:
    """`bought` has the tick and the slot of each buff bought so far."""
    for slot, quote in enumerate(choice.cards):
        if run.can(Answer("forget", slot)) and _is_dead_weight(run, quote.key):
            return Answer("forget", slot)
    view, kept, relic = run.view, hoard(run), choice.relic
    spare = relic and view.progression.gold - view.relic_price(relic.relic) >= kept
    if relic and spare and run.can(Answer("buy_relic")) and _wants(run, relic.relic):
        return Answer("buy_relic")
    savings = kept + _savings(run)
    for slot, ware in enumerate(choice.wares):
        timed = run.content.buff[ware.buff].seconds
        lacking = f"buff.{ware.buff}" not in view.effects.active if timed else not view.hero.blocks
        affordable = ware.price + savings <= view.progression.gold
        if lacking and affordable and (run.tick, slot) not in bought:
            bought.add((run.tick, slot))
            return Answer("buy", slot)
    return Answer("leave")


def hoard(run: Run) -> float:
    """Returns the gold that the hero is not meant to spend."""
    return run.content.hero[run.view.hero.id].bot.saves


def merchants_worth_a_trip(run: Run) -> list[tuple[float, float]]:
    """Returns where he stands, if his sign shows a relic that it wants and can pay for."""
    view, name = run.view, run.view.relics.offered
    spare = view.progression.gold - hoard(run)
    if not (name and _wants(run, name) and view.relic_price(name) <= spare):
        return []
    return [(m.x, m.y) for m in view.landmarks() if run.content.landmark[m.id].is_shop]


def _wants(run: Run, name: str) -> bool:
    relic, hints = run.content.relic[name], run.content.hero[run.view.hero.id].bot
    tags = set(relic.tags)
    worth = relic.bot.worth * (1 if tags.isdisjoint(hints.likes) else LIKED)
    return worth >= 1 and tags.isdisjoint(hints.avoids)


def _savings(run: Run) -> float:
    """Returns the gold that it keeps for the next relic, which is none when it needs help now."""
    view = run.view
    prices = sorted(view.relic_price(name) for name in run.content.relic)
    ending = view.waves.number == view.last_wave
    if not prices or ending or view.bosses() or view.health.share < HURT:
        return 0
    return prices[len(prices) // 2]


def _is_dead_weight(run: Run, key: str) -> bool:
    """Whether it is an idle skill in a full hand, or an amplifier with nothing to amplify."""
    view, card = run.view, run.content.cards[key]
    if key in view.build.picks[-TRIAL_PICKS:] or len(view.build.picks) < TRIAL_PICKS:
        return False
    if isinstance(card, SkillDef):
        dealt = view.damage.dealt
        idle = any(card.damage) and dealt.get(key, 0) < IDLE_SHARE * math.fsum(dealt.values())
        full = sum(held.startswith("skill.") for held in view.build.levels) >= view.skill_slots()
        return idle and full and view.build.levels[key] == 1
    others = [f"hero.{view.hero.id}", *(slot.spell.key for slot in view.skills.slots)]
    others += [held for held in view.build.levels if held != key]
    tags = {tag for other in others for tag in run.content.entry(other).tags}
    return bool(card.synergy_tags) and tags.isdisjoint(card.synergy_tags)
