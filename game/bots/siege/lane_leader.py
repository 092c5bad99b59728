"""Which monster a bot goes for in a Siege."""

import numpy as np

from components.ecs.table import Floats
from game.view import View


def pull(view: View, x: Floats, y: Floats, gap: float) -> Floats | float:
    """Scores places by how near they are to the monster that is nearest to the lantern."""
    if (first := view.lane_leader()) is None:
        return 0.0
    dx, dy = view.monsters.x[first] - x, view.monsters.y[first] - y
    scores: Floats = -np.maximum(np.sqrt(dx * dx + dy * dy), gap) / 16
    return scores
