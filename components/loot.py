"""Gold, XP, the combo and what stands on the field to be opened."""

from dataclasses import dataclass


@dataclass
class Landmark:
    id: str
    x: float
    y: float
    start: int
    until: int
    touched: bool = False
    """The hero is on it, and must step off before it opens again."""


@dataclass
class Progression:
    level: int = 1
    xp: float = 0.0
    """Toward the next level."""
    gold: float = 0.0
    shards: int = 0
    revives: int = 0
    """Those paid in gold."""
    spot_revives: int = 0


@dataclass
class Combo:
    count: int = 0
    breaks_at: int = 0
