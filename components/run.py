"""The resources that every run has, whatever its features."""

from dataclasses import dataclass
from typing import Literal

from components.checkpoint import Start

Outcome = Literal["won", "lost", "retreated", "stopped"]


@dataclass
class Clock:
    tick: int = 0


@dataclass
class RunStatus:
    cleared_at: int | None = None
    outcome: Outcome | None = None
    """None while the run goes on."""


@dataclass
class LastCheckpoint:
    start: Start | None = None


@dataclass
class RunStats:
    kills: int = 0
    spawned: int = 0
    peak_monsters: int = 0
    best_combo: int = 0
    xp_earned: float = 0.0
    gold_earned: float = 0.0
    gold_spent: float = 0.0


@dataclass
class Profiler:
    seconds: dict[str, float] | None = None
    """While it is set, each system adds its time under its name."""


@dataclass
class FieldRules:
    """The numbers of `[rules]` that a feature may replace for a run."""

    drops_to: float
    """Pickups drift left as far as this."""
    landmarks_to: float
    hit_immunity: float
    """In seconds."""
    melee_windup: float
    combo_tiers: tuple[int, ...]
    landmarks_wait: bool = False
    """None leaves when its time is up."""
