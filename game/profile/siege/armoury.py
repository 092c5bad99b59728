"""The armoury's actions: equipping, locking and salvaging gear, and saving outfits."""

from collections.abc import Collection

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
        return sorted(
            self.newest_first(),
            key=lambda item: gear_rolls.merit(content, item.piece),
            reverse=True,
        )

    def newest_first(self) -> list[InventoryItem]:
        items = inventory.available_items(self._context.content, self._context.state)
        return list(reversed(items.values()))

    def worn(self) -> dict[Slot, InventoryItem]:
        return inventory.equipped_items(self._context.content, self._context.state)

    def salvageable(self) -> list[InventoryItem]:
        """The items that are not worn, locked, in an outfit or waiting on a reforging."""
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

    def outfits(self) -> list[dict[Slot, InventoryItem]]:
        """The usable items of each outfit. One that is not saved has none."""
        content, state = self._context.content, self._context.state
        saved = (state.outfits.get(index, {}) for index in range(content.progress.armoury.outfits))
        return [inventory.items_by_slot(content, state, outfit) for outfit in saved]

    def save_outfit(self, index: int) -> None:
        """Saves what is worn, in place of this outfit."""
        self._context.change(lambda tx: tx.state.outfits.update({index: dict(tx.state.equipped)}))

    def delete_outfit(self, index: int) -> None:
        self._context.change(lambda tx: tx.state.outfits.pop(index, None))

    def wear_outfit(self, index: int) -> None:
        """Wears its items, and nothing else."""

        def wear(tx: ProfileTransaction) -> None:
            if outfit := tx.state.outfits.get(index):
                tx.state.equipped = dict(outfit)

        self._context.change(wear)

    def salvage_value(self, items: Collection[InventoryItem]) -> int:
        return inventory.salvage_value(self._context.content, items)

    def salvage(self, items: Collection[str]) -> int:
        """Turns items into banked gold, and returns how much. It takes only the `salvageable`."""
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
