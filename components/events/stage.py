"""A stage's lantern, oil, beacons and horde."""

from typing import Literal, NamedTuple


class FlaskChanged(NamedTuple):
    what: Literal["fell", "taken", "poured", "broke"]
    x: float
    y: float
    seat: int = 0


class LanternMoved(NamedTuple):
    what: Literal["lifted", "set_down"]
    x: float
    y: float
    seat: int = 0


class FlareStarted(NamedTuple):
    seat: int = 0


class BlackoutChanged(NamedTuple):
    began: bool


class BeaconChanged(NamedTuple):
    lit: bool
    x: float
    y: float


class SurgeChanged(NamedTuple):
    what: Literal["came", "broke"]


class WaveCalled(NamedTuple):
    """The next wave was called early."""

    gold: float
