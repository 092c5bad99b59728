"""A hero is an entity. These are its own components, and the resources of the party."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import esper

from components.config import Input

_T = TypeVar("_T")


@dataclass(eq=False)
class Hero:
    id: str
    entity: int
    seat: int
    """The hero's place in the party, from 0. It is also their row in `Allies`."""
    weapon: str | None = None
    """Their basic attack."""
    facing_x: float = 1.0
    facing_y: float = 0.0
    moving: bool = False
    slowed_by_crowd: bool = False
    dash_until: int = 0
    dash_ready: int = 0
    hit_immune_until: int = 0
    """No new hit lands until then, but damage over time does."""
    invulnerable_until: int = 0
    hurt_at: int = 0
    mana: float = 0.0
    shield: float = 0.0
    blocks: int = 0
    pending_life_steal: float = 0.0
    locked: int = 0
    """The monster that the player has locked, or 0."""
    target: int = 0
    """The monster that attacks go for, or 0."""
    nearest: int = 0
    """The nearest lit monster, or 0."""
    preferred: int = 0
    """The nearest of those that is not chaff."""
    nearby: int = 0
    """How many monsters are near."""

    def get(self, kind: type[_T]) -> _T:
        """Returns another of this hero's components."""
        return esper.component_for_entity(self.entity, kind)


@dataclass
class Controls:
    input: Input = field(default_factory=Input)


class Standing:
    """Marks a hero who is in the fight. One who falls while others stand loses it."""


class DamageRecord(NamedTuple):
    tick: int
    source: str
    damage: float


@dataclass
class DamageLog:
    """A hero's damage, by the `KIND.ID` of its source."""

    dealt: dict[str, float] = field(default_factory=dict)
    taken: dict[str, float] = field(default_factory=dict)
    last_hits: deque[DamageRecord] = field(default_factory=lambda: deque(maxlen=6))


@dataclass
class Deeds:
    """What a hero has done, for the results. It decides nothing."""

    kills: int = 0
    reactions: int = 0
    raises: int = 0
    falls: int = 0


@dataclass
class Ember:
    """What a hero leaves where they fell, while a friend still stands."""

    warmth: float = 0.0
    """The hero rises when it reaches 1."""


@dataclass
class Party:
    heroes: list[Hero] = field(default_factory=list)
    """By seat."""
    queries: dict[tuple[type, ...], Any] = field(default_factory=dict)
    """The cached results of `systems.party`'s queries."""


@dataclass
class HeroBounds:
    """The part of the field that heroes can walk on."""

    left: float
    right: float
    top: float
