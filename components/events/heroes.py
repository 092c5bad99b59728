"""What a hero did or suffered."""

from typing import Literal, NamedTuple


class HeroHurt(NamedTuple):
    source: str
    damage: float
    """All of it, `absorbed` included."""
    absorbed: float
    shield_broke: bool
    seat: int = 0


class HitAvoided(NamedTuple):
    how: Literal["dodge", "block"]
    seat: int = 0


class Healed(NamedTuple):
    amount: float
    seat: int = 0


class Dashed(NamedTuple):
    parry: bool
    seat: int = 0


class StatusGained(NamedTuple):
    status: str
    seat: int = 0


class Reloading(NamedTuple):
    """A hero has fired the last round of a skill's magazine."""

    skill: str
    seat: int = 0


class HeroFell(NamedTuple):
    """A hero went down while a friend still stands."""

    seat: int


class Revived(NamedTuple):
    radius: float
    seat: int = 0
