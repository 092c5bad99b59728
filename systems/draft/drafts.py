"""A draft: its hand, its rerolls and its banishes."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from components.choices import Answer, CardOffer, DraftChoice
from components.draft import Deck
from components.ecs.world import resource
from components.loot import Progression
from data.content import Content
from data.schema.fields import Rarity
from systems.draft import granting, pool, seen_drafts
from systems.draft.dealer import Dealer
from systems.loot import economy
from systems.maths import compound

HAND = 3
_EPIC = ("epic", "legendary")


def open_draft(name: str) -> DraftChoice | None:
    """None only if the packs leave no card at all."""
    content, deck = resource(Content), resource(Deck)
    draft, rules = content.draft[name], content.rules.draft
    dealer = Dealer(draft)
    owed = dealer.roll_rarity("epic") if deck.since_epic >= rules.pity else dealer.promised()
    evolution = dealer.evolution()
    cards = _fill(dealer, [dealer.evolution(but=evolution), evolution, None], [None, None, owed])
    if draft.cards != "curses":
        deck.since_epic = 0 if any(c.rarity in _EPIC for c in cards) else deck.since_epic + 1
    free, banishes = (rules.free_rerolls, deck.banishes) if draft.rerolls else (0, 0)
    choice = DraftChoice(name, cards, free, reroll_price(), banishes)
    return seen_drafts.opened(choice, {*dealer.weights, *dealer.evolutions}) if cards else None


def reroll_price() -> int:
    rules = resource(Content).rules.draft
    price = rules.reroll_price * compound(rules.reroll_growth, resource(Deck).paid_rerolls)
    return int(min(price + 1e-6, rules.reroll_most))


def allowed(choice: DraftChoice, answer: Answer) -> bool:
    content = resource(Content)
    if answer.verb == "reroll":
        affordable = choice.free_rerolls > 0 or choice.reroll_price <= resource(Progression).gold
        return affordable and content.draft[choice.draft].rerolls
    if not 0 <= answer.slot < len(choice.cards):
        return False
    spare = pool.is_spare(content.cards[choice.cards[answer.slot].key])
    return answer.verb == "pick" or (answer.verb == "banish" and choice.banishes > 0 and not spare)


def answer(choice: DraftChoice, answer: Answer) -> DraftChoice | None:
    """Gives the draft as it then stands, or None once a card is picked."""
    if answer.verb == "pick":
        card = choice.cards[answer.slot]
        granting.gain(card.key, card.rarity)
        return None
    gold = resource(Progression).gold
    after = _reroll(choice) if answer.verb == "reroll" else _banish(choice, answer.slot)
    seen_drafts.changed(after, paid=round(gold - resource(Progression).gold))
    return after if after.cards else None


def _reroll(choice: DraftChoice) -> DraftChoice:
    content = resource(Content)
    dealer = Dealer(content.draft[choice.draft])
    rarities: list[Rarity | None] = [card.rarity for card in choice.cards]
    if not choice.free_rerolls:
        rarities = [None, None, dealer.promised()]
        refund = int(choice.reroll_price * content.rules.draft.reroll_refund)
        economy.spend(choice.reroll_price - refund)
        resource(Deck).paid_rerolls += 1
    kept = [card if card.key in dealer.evolutions else None for card in choice.cards]
    cards = _fill(dealer, kept, rarities, [card.key for card in choice.cards])
    free = max(0, choice.free_rerolls - 1)
    return replace(choice, cards=cards, free_rerolls=free, reroll_price=reroll_price())


def _banish(choice: DraftChoice, slot: int) -> DraftChoice:
    deck = resource(Deck)
    deck.banished.add(choice.cards[slot].key)
    deck.banishes -= 1
    kept = [None if index == slot else card for index, card in enumerate(choice.cards)]
    dealer = Dealer(resource(Content).draft[choice.draft])
    return replace(choice, cards=_fill(dealer, kept, [None] * HAND), banishes=deck.banishes)


def _fill(
    dealer: Dealer,
    kept: list[CardOffer | None],
    rarities: Sequence[Rarity | None],
    seen: Collection[str] = (),
) -> tuple[CardOffer, ...]:
    """Deals into the empty places: cards not just seen, else any, else spares."""
    for place, card in enumerate(kept):
        if card is None:
            shown, rarity = [other.key for other in kept if other], rarities[place]
            fresh = dealer.has(but=[*shown, *seen], rarity=rarity)
            but = [*shown, *seen] if fresh else shown
            kept[place] = dealer.deal(but, rarity) or dealer.spare(shown)
    return tuple(card for card in kept if card)
