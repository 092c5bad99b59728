"""The state of one player's field in versus."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from components.config import Arrival
from components.ecs.column import Column
from components.ecs.tables import Monsters

SENT_BY = Column(Monsters, "sent by", np.int64)
"""One more than the seat of the rival who sent the monster, or 0."""


class Incoming(NamedTuple):
    """A rival's send that has been announced."""

    arrival: Arrival
    lands: int


@dataclass
class Versus:
    menace: float = 0.0
    """What the player pays for sends with."""
    combo_paid: int = 0
    """How many steps of this combo have earned menace."""
    ready_at: dict[str, int] = field(default_factory=dict)
    """The tick at which each send's cooldown ends."""
    incoming: deque[Incoming] = field(default_factory=deque)
