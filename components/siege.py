"""What only a Siege has."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict

from components.checkpoint import MIDDLE_ROLL, OmittedIfEmpty, Piece
from components.combat import Spell
from components.ecs.column import Column
from components.ecs.tables import Monsters
from components.hero import Hero
from components.units import ticks
from data.content import Content
from data.schema.creatures import MonsterDef
from data.schema.siege.maps import MapDef
from data.schema.siege.towers import Priority

LANE_SEGMENT = Column(Monsters, "lane segment", np.int64)
"""The stretch of lane that a monster is on."""


class Boost(NamedTuple):
    """What auras give a tower. The fields are those of `AuraDef`."""

    damage: float = 0.0
    speed: float = 0.0
    guard: float = 0.0
    mending: float = 0.0


@dataclass
class Tower:
    """Its body is a row of `Allies`. With no health it is a wreck, until it is repaired."""

    id: str
    owner: Hero
    plot: int
    level: int
    spell: Spell
    priority: Priority
    spent: int = 0
    """The scrap that its levels have cost."""
    ready_at: int = 0
    fired_at: int = 0
    branch: str | None = None
    """With one, its level is one past its kind's last."""
    undoable: list[int] = field(default_factory=list)
    """What each level that was bought in this pause cost."""
    boost: Boost = field(default_factory=Boost)

    @property
    def unused(self) -> bool:
        """Whether it was built in this pause, and has yet to stand through a wave."""
        return len(self.undoable) == self.level


@dataclass
class Soldier:
    """Its body is a row of `Allies`. With no health it has fallen, until it comes back."""

    tower: int
    """Its tower's entity."""
    post_x: float
    """Where it waits."""
    post_y: float
    blocks: int
    ready_at: int = 0
    struck_at: int = 0
    returns_at: int = 0
    """0 while it stands."""


class LaneSegments:
    """Every straight stretch of every lane, as arrays to be indexed by `LANE_SEGMENT`.
    `x` and `y` are where each ends."""

    def __init__(self, battlefield: MapDef) -> None:
        ends = [
            (lane, start.x, start.y, end.x, end.y)
            for lane, course in enumerate(battlefield.lanes)
            for start, end in pairwise(course.points)
        ]
        self.lane, from_x, from_y, self.x, self.y = np.array(ends).T
        dx, dy = self.x - from_x, self.y - from_y
        self.length = np.sqrt(dx * dx + dy * dy)
        self.dx, self.dy = dx / self.length, dy / self.length
        self.last = np.append(self.lane[1:] != self.lane[:-1], True)
        self.beyond = np.zeros(len(ends))
        """How far it is from its end to the lantern."""
        for segment in (~self.last).nonzero()[0][::-1]:
            self.beyond[segment] = self.beyond[segment + 1] + self.length[segment + 1]
        lanterns = [battlefield.lanterns.index(lane.points[-1]) for lane in battlefield.lanes]
        lanes = self.lane.astype(np.int64)
        self.lantern = np.array(lanterns)[lanes]
        """Which of the map's lanterns it leads to."""
        self.final = self.last.nonzero()[0][lanes]
        """The last segment of its lane."""


class SiegeTraits:
    """How each kind of monster acts in a Siege, as arrays to be indexed by the `kind` column."""

    def __init__(self, content: Content) -> None:
        self._rules, kinds = content.rules.siege, content.monster.values()
        self.bombards_after = np.array([ticks(kind.bombards_after or 0) for kind in kinds])
        """Ticks from its halt to its first skill, or 0 if it never halts."""
        self.bombards = self.bombards_after > 0
        self.seeks_lantern = np.array([kind.seeks == "lantern" for kind in kinds]) | self.bombards
        """Not even a taunt turns it."""
        self.seeks_towers = np.array([kind.seeks == "towers" for kind in kinds])
        self.sight = np.array([self._sight(kind) for kind in kinds])
        """How near a hero must be to draw it from its lane."""
        self.scrap = np.array([self._scrap(kind) for kind in kinds])

    def _sight(self, kind: MonsterDef) -> float:
        if kind.seeks != "hero":
            return -1.0
        return self._rules.boss_sight if kind.is_boss else kind.keeps_away + self._rules.sight

    def _scrap(self, kind: MonsterDef) -> float:
        by_rank = self._rules.scrap.get(kind.rank, 0.0)
        return by_rank * kind.cost if kind.rank == "normal" else by_rank


class WornEntry(NamedTuple):
    """A piece's gear, or one of its affixes."""

    key: str
    grade: int
    """The piece's rarity, from 1."""
    roll: int = MIDDLE_ROLL


@dataclass
class Siege:
    map: MapDef
    segments: LaneSegments
    lanterns: list[int]
    """The entity of each of the map's, whose body is a row of `Allies`."""
    worn: list[WornEntry]
    """What the first hero wears."""
    phase: Literal["fight", "plan", "ready"] = "fight"
    """A `fight` lasts until the pause, in which the player may `plan`. `ready` starts the wave."""
    scrap: float = 0.0
    loot: list[Piece] = field(default_factory=list)

    @property
    def lantern(self) -> int:
        """The one that holds the health of them all."""
        return self.lanterns[0]


class SiegeResult(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    map: str
    lantern: float
    """The share of its health that is left."""
    towers: list[tuple[int, str, int]]
    """As (plot, id, level)."""
    branches: Annotated[dict[int, str], OmittedIfEmpty] = {}
    """By plot."""
    found: int
    loot: list[Piece]
    """What is kept of the pieces found: all, after a win or a retreat."""
    depth: Annotated[int, OmittedIfEmpty] = 0
