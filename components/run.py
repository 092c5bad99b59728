"""The run's own state, all on one entity."""

from collections import deque
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.config import Spot
from components.start import Start
from components.store.table import Floats
from data.schema.night import Wave

Outcome = Literal["won", "lost", "retreated", "stopped"]


@dataclass
class Clock:
    tick: int = 0


class Group(NamedTuple):
    """Monsters of one kind that come together."""

    monster: str
    x: Floats
    y: Floats
    variant: str | None = None
    running: bool = False
    lane: int | None = None
    """In a Siege, the lane that it enters by."""


class Warned(NamedTuple):
    group: Group
    start: int
    lands: int


@dataclass
class Night:
    number: int = 0
    wave: Wave | None = None
    """None before the first wave, and during a rest."""
    started: int = 0
    next_wave_at: int = 0
    arrivals: deque[list[Group]] = field(default_factory=deque)
    """Those still to come in this wave."""
    next_arrival_at: int = 0
    warned: deque[Warned] = field(default_factory=deque)
    streamed: int = 0
    next_stream_at: int = 0
    visits: dict[str, int] = field(default_factory=dict)
    """When each wandering landmark next comes."""
    checkpoint: Start | None = None
    earned_before: tuple[float, float] = (0.0, 0.0)
    """The gold and XP earned before this wave."""
    haul: tuple[float, float] = (0.0, 0.0)
    """Those earned in the last wave."""
    spots: dict[Spot, int] = field(default_factory=dict)
    """When each offer of a spot lapses."""
    cleared_at: int | None = None
    outcome: Outcome | None = None


@dataclass
class Combo:
    count: int = 0
    breaks_at: int = 0


class Sample(NamedTuple):
    health: float
    room: float
    kills: int
    spawned: int


@dataclass
class Adaptive:
    samples: deque[Sample] = field(default_factory=deque)
    score: float = 0.6
    factor: float = 1.0


class Blow(NamedTuple):
    tick: int
    source: str
    damage: float


@dataclass
class Tally:
    kills: int = 0
    spawned: int = 0
    peak_monsters: int = 0
    best_combo: int = 0
    xp_earned: float = 0.0
    gold_earned: float = 0.0
    gold_spent: float = 0.0
    damage_dealt: dict[str, float] = field(default_factory=dict)
    damage_taken: dict[str, float] = field(default_factory=dict)
    last_blows: deque[Blow] = field(default_factory=lambda: deque(maxlen=6))
