"""Changing a piece for banked gold: reforging an affix, and tempering a legendary."""

import math
from zlib import crc32

from components.ecs.rng import Rng
from data.content import Content
from game.profile.core.context import ProfileContext
from game.profile.core.transaction import ProfileTransaction
from game.profile.siege import inventory
from game.profile.siege.depth_records import highest_item_level
from game.profile.store.state import InventoryItem, ProfileState, ReforgeOffer
from systems.siege import gear_rolls


class Smithing:
    """An action takes an item's id. It costs nothing if it cannot be done."""

    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def reforge_price(self, item: InventoryItem) -> int:
        return _reforge_price(self._context.content, item)

    def reforge_odds(self, item: InventoryItem) -> dict[str, float]:
        """The chance of each affix that reforging this item can offer."""
        piece = item.piece
        weights = gear_rolls.affix_weights(self._context.content, piece.gear, piece.affixes)
        return {name: weight / math.fsum(weights.values()) for name, weight in weights.items()}

    def reforge(self, item: str, affix: str) -> ReforgeOffer | None:
        """Pays for an offer to replace this affix. The offer is stored with the payment, and stays
        on the item until `choose`. It is seeded by the item and the number of its reforgings."""
        return self._context.change(lambda tx: _reforge(tx, item, affix))

    def choose(self, item: str, take_new: bool) -> None:
        """Closes the item's offer."""
        self._context.change(lambda tx: _choose(tx, item, take_new))

    def temper_limit(self) -> int:
        """The highest item level that a legendary can be raised to."""
        return highest_item_level(self._context.content, self._context.state)

    def can_temper(self, item: InventoryItem) -> bool:
        return _can_temper(self._context.content, self._context.state, item)

    def temper(self, item: str) -> bool:
        """Raises a named legendary by one item level."""
        return self._context.change(lambda tx: _temper(tx, item))


def _reforge_price(content: Content, item: InventoryItem) -> int:
    rules = content.progress.armoury
    return round(rules.reforge.get(item.piece.rarity, 0) * (1 + rules.reforge_rise * item.reforged))


def _reforge(tx: ProfileTransaction, item_id: str, affix: str) -> ReforgeOffer | None:
    content, state = tx.content, tx.state
    item = inventory.available_items(content, state).get(item_id)
    if not item or item.offer or affix not in item.piece.affixes:
        return None
    weights = gear_rolls.affix_weights(content, item.piece.gear, item.piece.affixes)
    if not weights or (price := _reforge_price(content, item)) > state.gold:
        return None
    rng = Rng(crc32(item_id.encode()), item.reforged)
    new_affix = rng.weighted(weights)
    item.offer = ReforgeOffer(replaces=affix, affix=new_affix, roll=gear_rolls.affix_roll(rng))
    item.reforged += 1
    state.gold -= price
    tx.discover({f"affix.{new_affix}"})
    tx.count(inventory.piece_event("reforge", content, item.piece))
    return item.offer


def _choose(tx: ProfileTransaction, item_id: str, take_new: bool) -> None:
    item = tx.state.items.get(item_id)
    if not item or not (offer := item.offer) or (take_new and offer.affix not in tx.content.affix):
        return
    item.offer = None
    if take_new:
        new = offer.affix, offer.roll
        pairs = (new if old[0] == offer.replaces else old for old in item.piece.rolled_affixes)
        affixes, rolls = zip(*pairs, strict=True)
        item.piece = item.piece.model_copy(update={"affixes": affixes, "rolls": rolls})


def _can_temper(content: Content, state: ProfileState, item: InventoryItem) -> bool:
    below_limit = item.piece.level < highest_item_level(content, state)
    affordable = content.progress.armoury.temper <= state.gold
    return gear_rolls.is_named(content, item.piece) and below_limit and affordable


def _temper(tx: ProfileTransaction, item_id: str) -> bool:
    item = inventory.available_items(tx.content, tx.state).get(item_id)
    if not item or not _can_temper(tx.content, tx.state, item):
        return False
    tx.state.gold -= tx.content.progress.armoury.temper
    item.piece = item.piece.model_copy(update={"level": item.piece.level + 1})
    return True
