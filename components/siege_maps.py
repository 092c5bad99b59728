"""The state of a Siege map's mechanics and of its challenge."""

from dataclasses import dataclass


@dataclass
class Gates:
    shut: list[int]
    """By their place in the map's `gates`. The one that has been shut longest is first."""


@dataclass
class Watchfire:
    x: float
    y: float
    flame: float = 1.0
    """From 0, when it is out, to 1."""


@dataclass
class ChallengeTally:
    amount: float = 0.0
