"""Which of the armoury's items are listed, and in what order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from data.content import Content
from data.schema.siege.gear import Slot
from game.profile import InventoryItem
from game.ui.common.gear import piece_name, set_of
from game.ui.i18n.language import phrase
from systems.siege.gear_rolls import grade, is_named, power

ALL = "all"
SORT_LABELS = {
    "power": phrase("Strongest"),
    "level": phrase("Item level"),
    "rarity": phrase("Rarity"),
    "rolls": phrase("Best rolls"),
    "newest": phrase("Newest"),
    "name": phrase("Name"),
}
FILTER_LABELS = {
    ALL: phrase("All"),
    "new": phrase("Not yet seen"),
    "upgrades": phrase("Stronger than worn"),
    "named": phrase("Legendaries"),
    "sets": phrase("Set pieces"),
    "locked": phrase("Locked pieces"),
}
Worn = Mapping[Slot, InventoryItem]


@dataclass
class ItemQuery:
    slot: str = ALL
    show: str = ALL
    """One of `FILTER_LABELS`."""
    affix: str = ALL
    sort: str = "power"

    def select(
        self, content: Content, newest_first: Sequence[InventoryItem], worn: Worn
    ) -> list[InventoryItem]:
        """Among equals the strongest comes first, and then the newest."""
        kept = [item for item in newest_first if self._matches(content, item, worn)]
        if self.sort == "newest":
            return kept
        keys: dict[str, Callable[[InventoryItem], Any]] = {
            "power": lambda item: -power(item.piece),
            "level": lambda item: -item.piece.level,
            "rarity": lambda item: -grade(item.piece),
            "rolls": lambda item: -fmean([roll for _, roll in item.piece.rolled_affixes] or [0]),
            "name": lambda item: piece_name(content, item.piece),
        }
        return sorted(kept, key=lambda item: (keys[self.sort](item), -power(item.piece)))

    def _matches(self, content: Content, item: InventoryItem, worn: Worn) -> bool:
        piece = item.piece
        if self.slot not in (ALL, content.gear[piece.gear].slot):
            return False
        if self.affix not in (ALL, *piece.affixes):
            return False
        match self.show:
            case "new":
                return item.new
            case "upgrades":
                return is_upgrade(content, item, worn)
            case "named":
                return is_named(content, piece)
            case "sets":
                return set_of(content, piece) is not None
            case "locked":
                return item.locked
        return True


def is_upgrade(content: Content, item: InventoryItem, worn: Worn) -> bool:
    rival = worn.get(content.gear[item.piece.gear].slot)
    return not rival or power(item.piece) > power(rival.piece)
