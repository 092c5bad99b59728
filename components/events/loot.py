"""Pickups, landmarks and the combo."""

from typing import NamedTuple


class PickupCollected(NamedTuple):
    pickup: str
    worth: float
    seat: int = 0


class LandmarkAppeared(NamedTuple):
    landmark: str
    x: float
    y: float


class LandmarkOpened(NamedTuple):
    landmark: str
    x: float
    y: float


class ComboReached(NamedTuple):
    combo: int
    tier: int
    """From 1."""


class ComboBroken(NamedTuple):
    combo: int
