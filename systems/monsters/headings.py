"""Bends monsters' headings on an open field."""

import numpy as np

from components.ecs.table import Floats

STEERS_EVERY = 4
"""In ticks."""
TURN_RATE = 0.35
"""The share of the way to its wanted velocity that a monster goes at each steering."""
FUNNEL = 110.0
"""Farther from its target than this, a monster turns toward it only a little."""


def widen_front(dx: Floats, dy: Floats) -> None:
    """Keeps the horde from narrowing to a file. It changes `dy` in place."""
    dy *= FUNNEL / np.maximum(np.abs(dx), FUNNEL)
