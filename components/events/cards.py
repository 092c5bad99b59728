"""Levels, cards and what the merchant sells."""

from typing import NamedTuple

from components.draft import Opens
from data.schema.fields import Rarity


class LevelledUp(NamedTuple):
    level: int


class Opened(NamedTuple):
    """A level or an act opened a skill slot, talents or the ultimate."""

    what: Opens
    seat: int = 0


class CardGained(NamedTuple):
    key: str
    level: int
    rarity: Rarity
    seat: int = 0


class SetCompleted(NamedTuple):
    set: str
    seat: int = 0


class BuffBought(NamedTuple):
    buff: str
    seat: int = 0


class RelicOffered(NamedTuple):
    relic: str
    seat: int = 0


class RelicBought(NamedTuple):
    relic: str
    seat: int = 0


class CardForgotten(NamedTuple):
    key: str
    gold: int
    seat: int = 0
