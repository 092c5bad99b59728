"""What only a Siege has."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

import numpy as np

from components.checkpoint import Piece
from components.combat import Spell
from data.schema.siege.maps import MapDef
from data.schema.siege.towers import Priority


@dataclass
class Tower:
    """Its body is a row of `Allies`. With no health it is a wreck, until it is repaired."""

    id: str
    plot: int
    level: int
    spell: Spell
    priority: Priority
    spent: int = 0
    """The scrap that its levels have cost."""
    ready_at: int = 0
    fired_at: int = 0


class LaneSegments:
    """Every straight stretch of every lane, as arrays to be indexed by the `segment` column.
    `x` and `y` are where each ends."""

    def __init__(self, ground: MapDef) -> None:
        ends = [
            (lane, start.x, start.y, end.x, end.y)
            for lane, course in enumerate(ground.lanes)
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


@dataclass
class Siege:
    map: MapDef
    segments: LaneSegments
    lantern: int
    """Its entity, whose body is a row of `Allies`."""
    worn: list[tuple[str, int]]
    """The gear and affixes, as (`KIND.ID`, rarity from 1)."""
    phase: Literal["fight", "plan", "ready"] = "fight"
    """A `fight` lasts until the pause, in which the player may `plan`. `ready` starts the wave."""
    scrap: float = 0.0
    loot: list[Piece] = field(default_factory=list)
