"""A hero's cards."""

from collections import deque
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.checkpoint import SeenDraft

Opens = Literal["slot", "talents", "ultimate"]


class Opening(NamedTuple):
    """Something that opens at a level, or else with an act."""

    what: Opens
    level: int = 0
    act: int = 0


@dataclass
class Deck:
    """What the dealer remembers about one hero's drafts."""

    out: set[str] = field(default_factory=set)
    """Dealt, and not yet back in the bag."""
    banished: set[str] = field(default_factory=set)
    forgotten: set[str] = field(default_factory=set)
    """At the merchant's. They are never dealt again."""
    banishes: int = 0
    paid_rerolls: int = 0
    since_epic: int = 0
    seen: list[SeenDraft] = field(default_factory=list)
    """The hands dealt since the last checkpoint."""
    to_repeat: deque[SeenDraft] = field(default_factory=deque)
    """In a resumed run, the hands seen before it was left."""


@dataclass
class PerkHolder:
    """The cards that a hero owns, by `KIND.ID`, in the order gained."""

    levels: dict[str, int] = field(default_factory=dict)
    grades: dict[str, list[int]] = field(default_factory=dict)
    """For an enhancement, the rarity of each pick, from 1."""
    picks: list[str] = field(default_factory=list)
    sets: list[str] = field(default_factory=list)
    """The sets completed."""
    evolved: dict[str, str] = field(default_factory=dict)
    """The evolution that replaced each skill."""
    overlevels: dict[str, int] = field(default_factory=dict)
    """How many picks each skill has had past its last level."""

    def graded(self) -> list[tuple[str, int]]:
        """Each card with its level. An enhancement stands once for each pick, at its rarity."""
        levels = self.levels.items()
        return [(key, grade) for key, level in levels for grade in self.grades.get(key, (level,))]
