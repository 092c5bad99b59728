"""Obstacles, hazards and breakables."""

from typing import NamedTuple

from components.areas import Circle
from components.ecs.table import Floats
from components.ground import HazardState


class ShotsStopped(NamedTuple):
    """They met an obstacle."""

    x: Floats
    y: Floats


class HazardChanged(NamedTuple):
    hazard: str
    state: HazardState


class BreakableBroken(NamedTuple):
    breakable: str
    x: float
    y: float


class BlastLanded(NamedTuple):
    breakable: str
    area: Circle
