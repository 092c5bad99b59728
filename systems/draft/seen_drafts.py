"""Keeps the hands that the player has seen in the checkpoint, so that quitting gains nothing."""

from dataclasses import replace

from components.checkpoint import SeenDraft
from components.choices import CardOffer, DraftChoice
from components.draft import Deck, PerkHolder
from components.ecs.world import resource
from components.waves import WaveState
from systems.draft import pool


def opened(choice: DraftChoice, dealable: set[str]) -> DraftChoice:
    """In a resumed run, puts the hand that was seen before in place of a fresh one."""
    deck, held = resource(Deck), resource(PerkHolder)
    if hand := next((hand for hand in deck.owed if hand.draft == choice.draft), None):
        deck.owed.remove(hand)
        legal = dealable.union(pool.spares())
        seen = [
            CardOffer(key, rarity, key in held.levels and key not in held.grades)
            for key, rarity in hand.cards
            if key in legal
        ]
        # Another pick than last time may have ruled a card out.
        fresh = [card for card in choice.cards if card.key not in dict(hand.cards)]
        cards = (*seen, *fresh)[: len(choice.cards)]
        free = min(hand.free_rerolls, choice.free_rerolls)
        choice = replace(choice, cards=cards, free_rerolls=free)
    deck.seen.append(_hand(choice))
    _write(0)
    return choice


def changed(choice: DraftChoice, paid: int) -> None:
    resource(Deck).seen[-1:] = [_hand(choice)]
    _write(paid)


def _hand(choice: DraftChoice) -> SeenDraft:
    cards = tuple((card.key, card.rarity) for card in choice.cards)
    return SeenDraft(draft=choice.draft, cards=cards, free_rerolls=choice.free_rerolls)


def _write(paid: int) -> None:
    """What rerolls and banishes have cost stays spent."""
    night, deck = resource(WaveState), resource(Deck)
    if (start := night.checkpoint) and start.carried:
        spent = {
            "hands": (*deck.seen, *deck.owed),
            "banished": tuple(sorted(deck.banished)),
            "banishes": min(deck.banishes, start.carried.banishes),
            "paid_rerolls": deck.paid_rerolls,
        }
        carried = start.carried.model_copy(update=spent)
        gold = max(0, start.gold - paid)
        night.checkpoint = start.model_copy(update={"gold": gold, "carried": carried})
