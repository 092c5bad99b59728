"""Deals one card at a time: a kind, then a rarity, then a card from the bag."""

import math
from collections.abc import Collection

from components.choices import CardOffer
from components.draft import Deck
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from data.content import Content
from data.schema.cards import DraftDef, PerkDef, SkillDef
from data.schema.fields import RARITIES, Rarity
from systems.draft import pool, weights


class Dealer:
    """Good for one hand: it knows the pool as it was when it was made."""

    def __init__(self, draft: DraftDef) -> None:
        self.content, self.stream = resource(Content), resource(RngStreams).draft
        self.draft = draft
        cards = pool.legal()
        self.kinds = pool.by_kind(draft, cards)
        self.evolutions = pool.evolutions(cards) if draft.cards != "curses" else []
        self.weights = weights.card_weights(key for keys in self.kinds.values() for key in keys)

    def deal(self, but: Collection[str], rarity: Rarity | None = None) -> CardOffer | None:
        """A card other than these. If `rarity` is given, it is of that or the nearest left."""
        kinds = {kind: [k for k in keys if k not in but] for kind, keys in self.kinds.items()}
        if rarity:
            rarity = next((near for near in _nearest(rarity) if self.has(but, near)), rarity)
            kinds = {kind: self._of_rarity(keys, rarity) for kind, keys in kinds.items()}
        rules = self.content.rules.draft
        shares = {kind: getattr(rules, kind) for kind, keys in kinds.items() if keys}
        if not shares:
            return None
        kind = self.stream.weighted(shares)
        keys, rarity = kinds[kind], rarity or self.roll_rarity(self.draft.least_rarity)
        if kind != "upgrade":
            rarity = next(near for near in _nearest(rarity) if self._of_rarity(keys, near))
            keys = self._of_rarity(keys, rarity)
        key = self._draw(keys)
        return CardOffer(key, self._rarity(key) or rarity, kind == "upgrade")

    def has(self, but: Collection[str], rarity: Rarity | None) -> bool:
        left = [key for key in self.weights if key not in but]
        return bool(self._of_rarity(left, rarity) if rarity else left)

    def evolution(self, but: CardOffer | None = None) -> CardOffer | None:
        return self._fixed([key for key in self.evolutions if not but or key != but.key])

    def promised(self) -> Rarity | None:
        """For one card of a prize, since upgrades alone could fill it with commons."""
        least = self.draft.least_rarity
        return None if least == RARITIES[0] else self.roll_rarity(least)

    def spare(self, but: Collection[str]) -> CardOffer | None:
        return self._fixed([key for key in pool.spares() if key not in but])

    def roll_rarity(self, least: Rarity) -> Rarity:
        odds = weights.rarity_odds()
        return self.stream.weighted({one: odds[one] for one in RARITIES[RARITIES.index(least) :]})

    def _draw(self, keys: list[str]) -> str:
        """A bag is low by weight, so that it never runs down to the cards that are seldom meant."""
        out = resource(Deck).out
        bag = {key: self.weights[key] for key in keys if key not in out}
        full = {key: self.weights[key] for key in keys}
        if math.fsum(bag.values()) <= self.content.rules.draft.bag_low * math.fsum(full.values()):
            out.difference_update(keys)
            bag = full
        key = self.stream.weighted(bag)
        out.add(key)
        return key

    def _fixed(self, keys: list[str]) -> CardOffer | None:
        if not keys:
            return None
        key = self.stream.pick(keys)
        return CardOffer(key, self._rarity(key) or RARITIES[0])

    def _rarity(self, key: str) -> Rarity | None:
        card = self.content.cards[key]
        return card.rarity if isinstance(card, SkillDef | PerkDef) else None

    def _of_rarity(self, keys: list[str], rarity: Rarity) -> list[str]:
        return [key for key in keys if self._rarity(key) in (rarity, None)]


def _nearest(rarity: Rarity) -> list[Rarity]:
    """This rarity, then those above it, then those below."""
    index = RARITIES.index(rarity)
    return [*RARITIES[index:], *reversed(RARITIES[:index])]
