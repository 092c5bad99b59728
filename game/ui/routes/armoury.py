"""Routes to the screens that manage a Siege's gear."""

from dataclasses import dataclass

from components.checkpoint import Piece
from game.profile import (
    InventoryItem,
    SweepResult,
)
from game.ui.routes import Route


@dataclass(frozen=True)
class ArmouryRoute(Route):
    """The inventory of gear."""


@dataclass(frozen=True)
class ReforgeRoute(Route):
    """Rerolling the affixes of an item."""

    item: InventoryItem


@dataclass(frozen=True)
class OutfitsRoute(Route):
    """The saved outfits."""


@dataclass(frozen=True)
class LegendaryRoute(Route):
    """A named legendary that has just been kept."""

    piece: Piece


@dataclass(frozen=True)
class BulkSalvageRoute(Route):
    """Salvaging all spare gear up to a rarity."""


@dataclass(frozen=True)
class SweepResultRoute(Route):
    """The loot of a sweep."""

    map: str
    result: SweepResult
