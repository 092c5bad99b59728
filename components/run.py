"""The run's own state, all on one entity."""

from collections import deque
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Outcome = Literal["won", "lost", "retreated", "stopped"]


@dataclass
class Clock:
    tick: int = 0


class DamageRecord(NamedTuple):
    tick: int
    source: str
    damage: float


@dataclass
class RunStats:
    kills: int = 0
    spawned: int = 0
    peak_monsters: int = 0
    best_combo: int = 0
    xp_earned: float = 0.0
    gold_earned: float = 0.0
    gold_spent: float = 0.0
    damage_dealt: dict[str, float] = field(default_factory=dict)
    damage_taken: dict[str, float] = field(default_factory=dict)
    last_blows: deque[DamageRecord] = field(default_factory=lambda: deque(maxlen=6))
