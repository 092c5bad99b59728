"""Deals one card at a time: a kind, then a rarity, then a card from the bag."""

import math
from collections.abc import Collection
from itertools import chain

from components.choices import CardOffer
from components.draft import Deck
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.hero import Hero
from components.legacy import LegacyRules
from data.content import Content
from data.schema.cards import CardDef, DraftDef, PerkDef, SkillDef
from data.schema.fields import RARITIES, Rarity
from systems.draft import overlevels, pool, weights
from systems.stats.stat_values import stat


class Dealer:
    """Deals one hand, from the pool as it was when the dealer was made."""

    def __init__(self, hero: Hero, draft: DraftDef) -> None:
        self.content, self.rng = resource(Content), resource(RngStreams).draft
        self.hero, self.draft = hero, draft
        self.hand_size = int(stat(hero, "draft_cards"))
        cards = pool.legal(hero)
        self.kinds = pool.by_kind(hero, draft, cards)
        self.promised = pool.promised(hero, draft, cards)
        """The cards of which each hand must have one, if there are any."""
        self.evolutions = pool.evolutions(hero, cards) if draft.cards != "curses" else []
        if draft.cards != "curses":
            self.kinds["upgrade"] += overlevels.dealable(hero, self.evolutions)
        if not resource(LegacyRules).prizes_deal_any_upgrade:
            self._keep_to_least_rarity(cards)
        self.weights = weights.card_weights(hero, chain(*self.kinds.values()))

    def deal(self, excluded: Collection[str], rarity: Rarity | None = None) -> CardOffer | None:
        """Deals a card other than these, of `rarity` if it is given, or else the nearest left."""
        kinds = {kind: [k for k in keys if k not in excluded] for kind, keys in self.kinds.items()}
        if rarity:
            rarity = next((near for near in _nearest(rarity) if self.has(excluded, near)), rarity)
            kinds = {kind: self._of_rarity(keys, rarity) for kind, keys in kinds.items()}
        rules = self.content.rules.draft
        shares = {kind: getattr(rules, kind) for kind, keys in kinds.items() if keys}
        if not shares:
            return None
        kind = self.rng.weighted(shares)
        keys, rarity = kinds[kind], rarity or self.roll_rarity(self.draft.least_rarity)
        if kind != "upgrade":
            rarity = next(near for near in _nearest(rarity) if self._of_rarity(keys, near))
            keys = self._of_rarity(keys, rarity)
        key = self._draw(keys)
        return CardOffer(key, self._rarity(key) or rarity, kind == "upgrade")

    def promise(self, excluded: Collection[str], rarity: Rarity | None) -> CardOffer | None:
        """Deals one of the `promised` cards, of the nearest rarity left."""
        if not (keys := [key for key in self.promised if key not in excluded]):
            return None
        rarity = rarity or self.roll_rarity(self.draft.least_rarity)
        rarity = next(near for near in _nearest(rarity) if self._of_rarity(keys, near))
        key = self.rng.weighted(weights.card_weights(self.hero, self._of_rarity(keys, rarity)))
        return CardOffer(key, rarity, self.promised[key] == "upgrade")

    def has(self, excluded: Collection[str], rarity: Rarity | None) -> bool:
        left = [key for key in self.weights if key not in excluded]
        return bool(self._of_rarity(left, rarity) if rarity else left)

    def evolution(self, excluded: CardOffer | None = None) -> CardOffer | None:
        return self._pick_any(
            [key for key in self.evolutions if not excluded or key != excluded.key]
        )

    def guaranteed_rarity(self) -> Rarity | None:
        """Rolls the rarity of one card of a prize, or returns None for an ordinary draft."""
        least = self.draft.least_rarity
        return None if least == RARITIES[0] else self.roll_rarity(least)

    def spare(self, excluded: Collection[str]) -> CardOffer | None:
        return self._pick_any([key for key in pool.spares() if key not in excluded])

    def roll_rarity(self, least: Rarity) -> Rarity:
        odds = weights.rarity_odds(self.hero)
        return self.rng.weighted({one: odds[one] for one in RARITIES[RARITIES.index(least) :]})

    def _keep_to_least_rarity(self, cards: dict[str, CardDef]) -> None:
        """Leaves out what is too common. Passives fill a hand that would then be short."""
        allowed = (*RARITIES[RARITIES.index(self.draft.least_rarity) :], None)

        def rare_enough(kinds: dict[pool.Kind, list[str]]) -> dict[pool.Kind, list[str]]:
            return {k: [c for c in keys if self._rarity(c) in allowed] for k, keys in kinds.items()}

        kinds = rare_enough(self.kinds)
        if sum(map(len, kinds.values())) < self.hand_size and self.draft.cards == "finds":
            widened = self.draft.model_copy(update={"cards": "any"})
            kinds = rare_enough(pool.by_kind(self.hero, widened, cards))
        if sum(map(len, kinds.values())) >= self.hand_size:
            self.kinds = kinds

    def _draw(self, keys: list[str]) -> str:
        """A bag is refilled by its weight left, so that it never runs down to unlikely cards."""
        out = self.hero.get(Deck).out
        bag = {key: self.weights[key] for key in keys if key not in out}
        full = {key: self.weights[key] for key in keys}
        if math.fsum(bag.values()) <= self.content.rules.draft.bag_low * math.fsum(full.values()):
            out.difference_update(keys)
            bag = full
        key = self.rng.weighted(bag)
        out.add(key)
        return key

    def _pick_any(self, keys: list[str]) -> CardOffer | None:
        if not keys:
            return None
        key = self.rng.pick(keys)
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
