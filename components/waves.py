"""The state of the waves."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from components.checkpoint import Start
from components.config import AdPlacement
from components.ecs.table import Floats
from components.run import Outcome
from data.schema.waves import WaveDef


class SpawnGroup(NamedTuple):
    """Monsters of one kind that come together."""

    monster: str
    x: Floats
    y: Floats
    variant: str | None = None
    running: bool = False
    lane: int | None = None
    """In a Siege, the lane that it enters by."""


class PendingSpawn(NamedTuple):
    group: SpawnGroup
    start: int
    lands: int


@dataclass
class WaveState:
    number: int = 0
    wave: WaveDef | None = None
    """None before the first wave, and during a rest."""
    started: int = 0
    next_wave_at: int = 0
    arrivals: deque[list[SpawnGroup]] = field(default_factory=deque)
    """Those still to come in this wave."""
    next_arrival_at: int = 0
    pending_spawns: deque[PendingSpawn] = field(default_factory=deque)
    streamed: int = 0
    next_stream_at: int = 0
    visits: dict[str, int] = field(default_factory=dict)
    """When each wandering landmark next comes."""
    checkpoint: Start | None = None
    earned_before: tuple[float, float] = (0.0, 0.0)
    """The gold and XP earned before this wave."""
    haul: tuple[float, float] = (0.0, 0.0)
    """Those earned in the last wave."""
    spots: dict[AdPlacement, int] = field(default_factory=dict)
    """When each offer of a spot lapses."""
    cleared_at: int | None = None
    outcome: Outcome | None = None


class PerformanceSample(NamedTuple):
    health: float
    room: float
    kills: int
    spawned: int


@dataclass
class Adaptive:
    samples: deque[PerformanceSample] = field(default_factory=deque)
    score: float = 0.6
    factor: float = 1.0
