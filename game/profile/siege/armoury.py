"""The armoury's actions: equipping, locking, reforging and salvaging gear."""

from collections.abc import Collection
from zlib import crc32

from components.ecs.rng import Rng
from data.content import Content
from data.schema.siege.gear import Slot
from game.profile.core.context import ProfileContext
from game.profile.core.goals import CountedEvent
from game.profile.core.transaction import ProfileTransaction
from game.profile.siege import inventory
from game.profile.store.state import InventoryItem
from systems.siege import gear_rolls


class GearInventory:
    """The player's gear. An action takes an item's id, and does nothing if another copy of the game
    has removed that item meanwhile."""

    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def items(self) -> list[InventoryItem]:
        """Every usable item: the best first, and among equals the newest."""
        content = self._context.content
        newest_first = reversed(inventory.available_items(content, self._context.state).values())
        return sorted(
            newest_first, key=lambda item: gear_rolls.merit(content, item.piece), reverse=True
        )

    def worn(self) -> dict[Slot, InventoryItem]:
        return inventory.equipped_items(self._context.content, self._context.state)

    def salvageable(self) -> list[InventoryItem]:
        """The items that are neither worn nor locked."""
        return inventory.salvageable_items(self._context.content, self._context.state)

    @property
    def unavailable_count(self) -> int:
        """How many items need a pack that is not loaded. They take no room."""
        return len(self._context.state.items) - len(self.items())

    def equip(self, item: str) -> bool:
        def equip_item(tx: ProfileTransaction) -> bool:
            if not (found := inventory.available_items(tx.content, tx.state).get(item)):
                return False
            tx.state.equipped[tx.content.gear[found.piece.gear].slot] = item
            tx.count(inventory.piece_event("equip", tx.content, found.piece))
            return True

        return self._context.change(equip_item)

    def take_off(self, slot: Slot) -> None:
        self._context.change(lambda tx: tx.state.equipped.pop(slot, None))

    def lock(self, item: str, locked: bool) -> None:
        def mark(tx: ProfileTransaction) -> None:
            if found := tx.state.items.get(item):
                found.locked = locked

        self._context.change(mark)

    def mark_seen(self, items: Collection[str]) -> None:
        """Clears these items' `new` flag."""

        def mark(tx: ProfileTransaction) -> None:
            for name in tx.state.items.keys() & items:
                tx.state.items[name].new = False

        self._context.change(mark)

    def reforge_price(self, item: InventoryItem) -> int:
        return _reforge_price(self._context.content, item)

    def reforge(self, item: str, affix: str) -> str | None:
        """Replaces this affix with a random one that the piece lacks, and returns its id. Returns
        None, at no cost, if that cannot be done. The roll is seeded by the item and the number of
        its reforgings."""
        return self._context.change(lambda tx: _reforge(tx, item, affix))

    def salvage_value(self, items: Collection[InventoryItem]) -> int:
        return inventory.salvage_value(self._context.content, items)

    def salvage(self, items: Collection[str]) -> int:
        """Turns items into banked gold, and returns how much. It skips those worn or locked."""
        wanted = set(items)

        def salvage_items(tx: ProfileTransaction) -> int:
            content, state = tx.content, tx.state
            salvaged = [
                state.items.pop(item.id)
                for item in inventory.salvageable_items(content, state)
                if item.id in wanted
            ]
            gold = inventory.salvage_value(content, salvaged)
            state.gold += gold
            events = (inventory.piece_event("salvage", content, item.piece) for item in salvaged)
            tx.count(CountedEvent("bank", amount=gold), *events)
            return gold

        return self._context.change(salvage_items)


def _reforge_price(content: Content, item: InventoryItem) -> int:
    rules = content.progress.armoury
    return round(rules.reforge.get(item.piece.rarity, 0) * (1 + rules.reforge_rise * item.reforged))


def _reforge(tx: ProfileTransaction, item_id: str, affix: str) -> str | None:
    content, state = tx.content, tx.state
    item = inventory.available_items(content, state).get(item_id)
    if (
        not item
        or affix not in item.piece.affixes
        or (price := _reforge_price(content, item)) > state.gold
    ):
        return None
    piece, rng = item.piece, Rng(crc32(item_id.encode()), item.reforged)
    if not (new_affixes := gear_rolls.fresh_affix(content, rng, piece.gear, piece.affixes)):
        return None
    affixes = tuple(new_affixes[0] if old == affix else old for old in piece.affixes)
    item.piece = piece.model_copy(update={"affixes": affixes})
    item.reforged += 1
    state.gold -= price
    tx.discover(inventory.codex_keys(content, item.piece))
    tx.count(inventory.piece_event("reforge", content, item.piece))
    return new_affixes[0]
