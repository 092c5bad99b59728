"""Keeps the hands that the player has seen in the checkpoint, so that quitting gains nothing."""

from dataclasses import replace

from components.checkpoint import SeenDraft
from components.choices import CardOffer, DraftChoice
from components.draft import Deck, PerkHolder
from components.ecs.world import resource
from components.hero import Hero
from components.run import LastCheckpoint
from systems import checkpoints
from systems.draft import pool


def record_opened(hero: Hero, choice: DraftChoice, dealable: set[str]) -> DraftChoice:
    """In a resumed run, puts the hand that was seen before in place of a fresh one."""
    deck, holder = hero.get(Deck), hero.get(PerkHolder)
    if hand := next((hand for hand in deck.to_repeat if hand.draft == choice.draft), None):
        deck.to_repeat.remove(hand)
        legal = dealable.union(pool.spares())
        seen = [
            CardOffer(key, rarity, key in holder.levels and key not in holder.grades)
            for key, rarity in hand.cards
            if key in legal
        ]
        # Another pick than last time may have ruled a card out.
        fresh = [card for card in choice.cards if card.key not in dict(hand.cards)]
        cards = (*seen, *fresh)[: len(choice.cards)]
        free = min(hand.free_rerolls, choice.free_rerolls)
        choice = replace(choice, cards=cards, free_rerolls=free)
    deck.seen.append(_as_seen(choice))
    _amend_checkpoint(hero, 0)
    return choice


def record_changed(hero: Hero, choice: DraftChoice, paid: int) -> None:
    hero.get(Deck).seen[-1:] = [_as_seen(choice)]
    _amend_checkpoint(hero, paid)


def _as_seen(choice: DraftChoice) -> SeenDraft:
    cards = tuple((card.key, card.rarity) for card in choice.cards)
    return SeenDraft(draft=choice.draft, cards=cards, free_rerolls=choice.free_rerolls)


def _amend_checkpoint(hero: Hero, paid: int) -> None:
    """What rerolls and banishes have cost stays spent."""
    start, deck = resource(LastCheckpoint).start, hero.get(Deck)
    if start and start.carried:
        saved = (start.carried, *start.carried.party)[hero.seat]
        spent = {
            "hands": (*deck.seen, *deck.to_repeat),
            "banished": tuple(sorted(deck.banished)),
            "banishes": min(deck.banishes, saved.banishes),
            "paid_rerolls": deck.paid_rerolls,
        }
        checkpoints.amend(hero, spent, paid)
