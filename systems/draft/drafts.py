"""A draft: its hand, its rerolls and its banishes."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from components.choices import Answer, CardOffer, DraftChoice
from components.draft import Deck
from components.ecs.world import resource
from components.hero import Hero
from components.loot import Progression
from data.content import Content
from data.schema.fields import Rarity
from systems.draft import drawbacks, granting, pool, seen_drafts
from systems.draft.dealer import Dealer
from systems.feature import ChoiceRules
from systems.loot import economy
from systems.maths import compound
from systems.stats.stat_values import stat

_EPIC = ("epic", "legendary")


def open_draft(hero: Hero, name: str) -> DraftChoice | None:
    """Returns None only if the packs leave no card at all."""
    content, deck = resource(Content), hero.get(Deck)
    draft, rules = content.draft[name], content.rules.draft
    dealer = Dealer(hero, draft)
    guaranteed = (
        dealer.roll_rarity("epic") if deck.since_epic >= rules.pity else dealer.guaranteed_rarity()
    )
    evolution = dealer.evolution()
    cards = _fill(dealer, _first_cards(dealer, evolution), _last_has(guaranteed, dealer.hand_size))
    if draft.cards != "curses":
        deck.since_epic = 0 if any(c.rarity in _EPIC for c in cards) else deck.since_epic + 1
    rerolls = max(0, rules.free_rerolls + int(stat(hero, "free_rerolls")))
    free, banishes = (rerolls, deck.banishes) if draft.rerolls else (0, 0)
    choice = DraftChoice(name, cards, free, reroll_price(hero), banishes)
    dealable = {*dealer.weights, *dealer.evolutions, *dealer.promised}
    return seen_drafts.record_opened(hero, choice, dealable) if cards else None


def _first_cards(dealer: Dealer, evolution: CardOffer | None) -> list[CardOffer | None]:
    """Up to two evolutions stand before the last place, which is kept for a fresh card."""
    places = [*[None] * dealer.hand_size, dealer.evolution(excluded=evolution), evolution, None]
    return places[-dealer.hand_size :] if dealer.hand_size > 1 else [evolution]


def _last_has(rarity: Rarity | None, places: int) -> list[Rarity | None]:
    return [*[None] * (places - 1), rarity]


def reroll_price(hero: Hero) -> int:
    rules = resource(Content).rules.draft
    price = rules.reroll_price * compound(rules.reroll_growth, hero.get(Deck).paid_rerolls)
    return int(min(price + 1e-6, rules.reroll_most))


def _allows(hero: Hero, choice: DraftChoice, answer: Answer) -> bool:
    content = resource(Content)
    if answer.verb == "reroll":
        affordable = choice.free_rerolls > 0 or choice.reroll_price <= resource(Progression).gold
        return affordable and content.draft[choice.draft].rerolls
    if not 0 <= answer.slot < len(choice.cards):
        return False
    spare = pool.is_spare(content.cards[choice.cards[answer.slot].key])
    return answer.verb == "pick" or (answer.verb == "banish" and choice.banishes > 0 and not spare)


def _answer(hero: Hero, choice: DraftChoice, answer: Answer) -> DraftChoice | None:
    """Returns the draft as it then stands, or None once a card is picked."""
    if answer.verb == "pick":
        card = choice.cards[answer.slot]
        drawbacks.take(hero, choice, answer.slot)
        granting.gain(hero, card.key, card.rarity)
        return None
    gold = resource(Progression).gold
    after = _reroll(hero, choice) if answer.verb == "reroll" else _banish(hero, choice, answer.slot)
    seen_drafts.record_changed(hero, after, paid=round(gold - resource(Progression).gold))
    return after if after.cards else None


def _reroll(hero: Hero, choice: DraftChoice) -> DraftChoice:
    content = resource(Content)
    dealer = Dealer(hero, content.draft[choice.draft])
    rarities: list[Rarity | None] = [card.rarity for card in choice.cards]
    if not choice.free_rerolls:
        rarities = _last_has(dealer.guaranteed_rarity(), len(choice.cards))
        refund = int(choice.reroll_price * content.rules.draft.reroll_refund)
        economy.spend(choice.reroll_price - refund)
        hero.get(Deck).paid_rerolls += 1
    kept = [card if card.key in dealer.evolutions else None for card in choice.cards]
    cards = _fill(dealer, kept, rarities, [card.key for card in choice.cards])
    free = max(0, choice.free_rerolls - 1)
    return replace(choice, cards=cards, free_rerolls=free, reroll_price=reroll_price(hero))


def _banish(hero: Hero, choice: DraftChoice, slot: int) -> DraftChoice:
    deck = hero.get(Deck)
    deck.banished.add(choice.cards[slot].key)
    deck.banishes -= 1
    kept = [None if index == slot else card for index, card in enumerate(choice.cards)]
    dealer = Dealer(hero, resource(Content).draft[choice.draft])
    return replace(choice, cards=_fill(dealer, kept, [None] * len(kept)), banishes=deck.banishes)


def _fill(
    dealer: Dealer,
    kept: list[CardOffer | None],
    rarities: Sequence[Rarity | None],
    seen: Collection[str] = (),
) -> tuple[CardOffer, ...]:
    """Deals into the empty places: cards not just seen, else any, else spares."""
    _keep_promise(dealer, kept, rarities, seen)
    for place, card in enumerate(kept):
        if card is None:
            shown, rarity = [other.key for other in kept if other], rarities[place]
            fresh = dealer.has(excluded=[*shown, *seen], rarity=rarity)
            excluded = [*shown, *seen] if fresh else shown
            kept[place] = dealer.deal(excluded, rarity) or dealer.spare(shown)
    return tuple(card for card in kept if card)


def _keep_promise(
    dealer: Dealer,
    kept: list[CardOffer | None],
    rarities: Sequence[Rarity | None],
    seen: Collection[str],
) -> None:
    """Deals a card with the mode's `draft_tag` into the first empty place, if the hand has none."""
    shown = [card.key for card in kept if card]
    if dealer.promised and None in kept and dealer.promised.keys().isdisjoint(shown):
        place = kept.index(None)
        fresh = dealer.promise([*shown, *seen], rarities[place])
        kept[place] = fresh or dealer.promise(shown, rarities[place])


RULES = ChoiceRules(_allows, _answer)
