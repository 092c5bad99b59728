"""Wearing, reforging and salvaging gear."""

from collections.abc import Collection
from zlib import crc32

from components.ecs.rng import Rng
from data.content import Content
from data.schema.siege.gear import Slot
from game.profile.ledger.aims import Fact
from game.profile.ledger.book import Book
from game.profile.ledger.ledger import Ledger
from game.profile.siege import stores
from game.profile.store.state import Item
from systems.siege import gear_rolls


class Armoury:
    """A change names an item by its id, and does nothing if another copy of the game has got rid
    of it meanwhile."""

    def __init__(self, book: Book) -> None:
        self._book = book

    def items(self) -> list[Item]:
        """The best first, and of equals the newest."""
        content = self._book.content
        newest = reversed(stores.at_hand(content, self._book.state).values())
        return sorted(newest, key=lambda item: gear_rolls.merit(content, item.piece), reverse=True)

    def worn(self) -> dict[Slot, Item]:
        return stores.worn(self._book.content, self._book.state)

    def spare(self) -> list[Item]:
        """Those that are neither worn nor locked."""
        return stores.spare(self._book.content, self._book.state)

    @property
    def away(self) -> int:
        """How many pieces wait for a pack's return. They take no room."""
        return len(self._book.state.items) - len(self.items())

    def equip(self, item: str) -> bool:
        def put_on(ledger: Ledger) -> bool:
            if not (found := stores.at_hand(ledger.content, ledger.state).get(item)):
                return False
            ledger.state.equipped[ledger.content.gear[found.piece.gear].slot] = item
            ledger.happen(stores.piece_fact("equip", ledger.content, found.piece))
            return True

        return self._book.change(put_on)

    def take_off(self, slot: Slot) -> None:
        self._book.change(lambda ledger: ledger.state.equipped.pop(slot, None))

    def lock(self, item: str, locked: bool) -> None:
        def mark(ledger: Ledger) -> None:
            if found := ledger.state.items.get(item):
                found.locked = locked

        self._book.change(mark)

    def mark_seen(self, items: Collection[str]) -> None:
        """They are no longer `new`."""

        def mark(ledger: Ledger) -> None:
            for name in ledger.state.items.keys() & items:
                ledger.state.items[name].new = False

        self._book.change(mark)

    def reforge_price(self, item: Item) -> int:
        return _price(self._book.content, item)

    def reforge(self, item: str, affix: str) -> str | None:
        """Swaps this affix for one that the piece lacks, and gives its id. The roll follows from
        the item and how often it has been reforged. None, at no cost, if it cannot be done."""
        return self._book.change(lambda ledger: _reforge(ledger, item, affix))

    def worth(self, items: Collection[Item]) -> int:
        return stores.worth(self._book.content, items)

    def salvage(self, items: Collection[str]) -> int:
        """Gives the gold banked. It passes over what is worn or locked."""
        wanted = set(items)

        def melt(ledger: Ledger) -> int:
            content, state = ledger.content, ledger.state
            gone = [state.items.pop(i.id) for i in stores.spare(content, state) if i.id in wanted]
            state.gold += (gold := stores.worth(content, gone))
            facts = (stores.piece_fact("salvage", content, item.piece) for item in gone)
            ledger.happen(Fact("bank", amount=gold), *facts)
            return gold

        return self._book.change(melt)


def _price(content: Content, item: Item) -> int:
    rules = content.progress.armoury
    return round(rules.reforge.get(item.piece.rarity, 0) * (1 + rules.reforge_rise * item.reforged))


def _reforge(ledger: Ledger, name: str, affix: str) -> str | None:
    content, state = ledger.content, ledger.state
    item = stores.at_hand(content, state).get(name)
    if not item or affix not in item.piece.affixes or (price := _price(content, item)) > state.gold:
        return None
    piece, stream = item.piece, Rng(crc32(name.encode()), item.reforged)
    if not (fresh := gear_rolls.fresh_affix(content, stream, piece.gear, piece.affixes)):
        return None
    affixes = tuple(fresh[0] if one == affix else one for one in piece.affixes)
    item.piece = piece.model_copy(update={"affixes": affixes})
    item.reforged += 1
    state.gold -= price
    ledger.meet(stores.keys_of(content, item.piece))
    ledger.happen(stores.piece_fact("reforge", content, item.piece))
    return fresh[0]
