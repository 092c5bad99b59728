"""The state of the waves."""

from collections import deque
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.ecs.table import Floats
from data.schema.waves import Pattern, WaveDef


class SpawnGroup(NamedTuple):
    """Monsters of one kind that come together."""

    monster: str
    x: Floats
    y: Floats
    variant: str | None = None
    running: bool = False
    lane: int | None = None
    """The lane that it enters by, where there are lanes."""
    pattern: Pattern | None = None
    """None for a group that no wave planned."""
    surge: bool = False


class PendingSpawn(NamedTuple):
    """A group that has been announced."""

    group: SpawnGroup
    start: int
    lands: int


@dataclass
class WaveState:
    number: int
    first: int
    """The wave that the run counts as having reached before any has begun."""
    ends_on: Literal["time", "empty", "either"] = "either"
    """What ends a wave: its time running out, its last monster dying, or whichever is first."""
    called: bool = False
    """This wave's time has been cut short."""
    wave: WaveDef | None = None
    """None before the first wave, and during a rest."""
    started: int = 0
    next_wave_at: int = 0
    arrivals: deque[list[SpawnGroup]] = field(default_factory=deque)
    """Those still to come in this wave."""
    next_arrival_at: int = 0
    pending_spawns: deque[PendingSpawn] = field(default_factory=deque)
    streamed: int = 0
    """How many groups the continuous stream has sent."""
    next_stream_at: int = 0


class PerformanceSample(NamedTuple):
    health: float
    room: float
    kills: int
    spawned: int


@dataclass
class Adaptive:
    """How well the party is doing, and what that multiplies new monsters' strength by."""

    samples: deque[PerformanceSample] = field(default_factory=deque)
    score: float = 0.6
    factor: float = 1.0
