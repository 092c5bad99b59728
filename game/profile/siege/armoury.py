"""Wearing, reforging and salvaging gear."""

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
    """A change names an item by its id, and does nothing if another copy of the game has got rid
    of it meanwhile."""

    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def items(self) -> list[InventoryItem]:
        """The best first, and of equals the newest."""
        content = self._context.content
        newest = reversed(inventory.available_items(content, self._context.state).values())
        return sorted(newest, key=lambda item: gear_rolls.merit(content, item.piece), reverse=True)

    def worn(self) -> dict[Slot, InventoryItem]:
        return inventory.equipped_items(self._context.content, self._context.state)

    def salvageable(self) -> list[InventoryItem]:
        """Those that are neither worn nor locked."""
        return inventory.salvageable_items(self._context.content, self._context.state)

    @property
    def unavailable_count(self) -> int:
        """How many pieces wait for a pack's return. They take no room."""
        return len(self._context.state.items) - len(self.items())

    def equip(self, item: str) -> bool:
        def put_on(tx: ProfileTransaction) -> bool:
            if not (found := inventory.available_items(tx.content, tx.state).get(item)):
                return False
            tx.state.equipped[tx.content.gear[found.piece.gear].slot] = item
            tx.happen(inventory.piece_event("equip", tx.content, found.piece))
            return True

        return self._context.change(put_on)

    def take_off(self, slot: Slot) -> None:
        self._context.change(lambda tx: tx.state.equipped.pop(slot, None))

    def lock(self, item: str, locked: bool) -> None:
        def mark(tx: ProfileTransaction) -> None:
            if found := tx.state.items.get(item):
                found.locked = locked

        self._context.change(mark)

    def mark_seen(self, items: Collection[str]) -> None:
        """They are no longer `new`."""

        def mark(tx: ProfileTransaction) -> None:
            for name in tx.state.items.keys() & items:
                tx.state.items[name].new = False

        self._context.change(mark)

    def reforge_price(self, item: InventoryItem) -> int:
        return _reforge_price(self._context.content, item)

    def reforge(self, item: str, affix: str) -> str | None:
        """Swaps this affix for one that the piece lacks, and gives its id. The roll follows from
        the item and how often it has been reforged. None, at no cost, if it cannot be done."""
        return self._context.change(lambda tx: _reforge(tx, item, affix))

    def salvage_value(self, items: Collection[InventoryItem]) -> int:
        return inventory.salvage_value(self._context.content, items)

    def salvage(self, items: Collection[str]) -> int:
        """Gives the gold banked. It passes over what is worn or locked."""
        wanted = set(items)

        def melt(tx: ProfileTransaction) -> int:
            content, state = tx.content, tx.state
            gone = [
                state.items.pop(i.id)
                for i in inventory.salvageable_items(content, state)
                if i.id in wanted
            ]
            state.gold += (gold := inventory.salvage_value(content, gone))
            facts = (inventory.piece_event("salvage", content, item.piece) for item in gone)
            tx.happen(CountedEvent("bank", amount=gold), *facts)
            return gold

        return self._context.change(melt)


def _reforge_price(content: Content, item: InventoryItem) -> int:
    rules = content.progress.armoury
    return round(rules.reforge.get(item.piece.rarity, 0) * (1 + rules.reforge_rise * item.reforged))


def _reforge(tx: ProfileTransaction, name: str, affix: str) -> str | None:
    content, state = tx.content, tx.state
    item = inventory.available_items(content, state).get(name)
    if (
        not item
        or affix not in item.piece.affixes
        or (price := _reforge_price(content, item)) > state.gold
    ):
        return None
    piece, stream = item.piece, Rng(crc32(name.encode()), item.reforged)
    if not (fresh := gear_rolls.fresh_affix(content, stream, piece.gear, piece.affixes)):
        return None
    affixes = tuple(fresh[0] if one == affix else one for one in piece.affixes)
    item.piece = piece.model_copy(update={"affixes": affixes})
    item.reforged += 1
    state.gold -= price
    tx.meet(inventory.codex_keys(content, item.piece))
    tx.happen(inventory.piece_event("reforge", content, item.piece))
    return fresh[0]
