"""Gold, XP and the combo, which a party shares, and what stands on the field to be opened."""

from dataclasses import dataclass, field

import numpy as np

from components.config import AdPlacement
from components.ecs.column import Column
from components.ecs.tables import Pickups
from components.units import ticks
from data.content import Content

GONE_AT = Column(Pickups, "gone_at", np.int64)
"""The tick at which a pickup that lies for a time goes. It is 0 for any other."""


class PickupKinds:
    """The content's pickups, in the order that the `kind` column counts them."""

    def __init__(self, content: Content) -> None:
        self.ids, self.kinds = list(content.pickup), list(content.pickup.values())
        self.index = {name: index for index, name in enumerate(self.ids)}
        self.lasts = np.array([ticks(kind.seconds or 0) for kind in self.kinds])
        """The ticks for which it lies on the ground, or 0 if it stays."""
        self.merges = np.array([not kind.seconds for kind in self.kinds])
        self.required_tags = {
            index: kind.requires for index, kind in enumerate(self.kinds) if kind.requires
        }


@dataclass
class Progression:
    level: int = 1
    xp: float = 0.0
    """Toward the next level."""
    gold: float = 0.0
    shards: int = 0
    revives: int = 0
    """Those paid in gold."""
    ad_revives: int = 0


@dataclass
class Combo:
    count: int = 0
    breaks_at: int = 0


@dataclass
class Landmark:
    """A chest, an altar, the merchant or the like."""

    id: str
    x: float
    y: float
    start: int
    until: int
    touched: bool = False
    """A hero is on it, and must step off before it opens again."""
    prize: bool = False
    """It appeared in the dark, and stays where it is."""


@dataclass
class LandmarkTimers:
    due: dict[str, int] = field(default_factory=dict)
    """When each landmark that comes by itself next does."""


@dataclass
class AdOffers:
    until: dict[AdPlacement, int] = field(default_factory=dict)
    """When each offer of a rewarded advert lapses."""
    earned_before_wave: tuple[float, float] = (0.0, 0.0)
    """Gold and XP."""
    last_wave_earnings: tuple[float, float] = (0.0, 0.0)
