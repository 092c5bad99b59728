"""The state of shots that bounce, rebound or bend."""

from dataclasses import dataclass, field

import numpy as np

from components.ecs.column import Column
from components.ecs.tables import Shots

BOUNCES_LEFT = Column(Shots, "bounces left", np.int64)
REBOUNDS_LEFT = Column(Shots, "rebounds left", np.int64)
CURVE = Column(Shots, "curve", np.float64)
"""Degrees a second."""
GRAVITY = Column(Shots, "gravity", np.float64)
FLIGHT = Column(Shots, "flight", np.int64)
"""The ticks that it flies on for after a bounce, or after its last rebound."""


@dataclass
class Ricochets:
    hit: dict[int, list[int]] = field(default_factory=dict)
    """The monsters that each bouncing shot has hit, by the shot's entity."""
