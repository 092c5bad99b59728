"""The start and end of waves, acts and the run."""

from typing import NamedTuple

from components.run import Outcome


class WaveStarted(NamedTuple):
    number: int
    elite: bool
    boss: bool


class WaveEnded(NamedTuple):
    number: int
    reward: float
    rest: bool


class ActStarted(NamedTuple):
    """The party has come by a road to another stage."""

    number: int
    """From 1, which is the act that a run starts in."""
    stage: str


class EndingReached(NamedTuple):
    """The last act has been won."""


class RunEnded(NamedTuple):
    outcome: Outcome
