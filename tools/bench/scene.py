"""The scene that both the full schedule and the baseline play."""

TURNOVER = 0.01
"""The share of the monsters that die, and are replaced, each tick."""
PIERCE, SHOT_SIZE, SHOT_SPEED = 3, 4, 260


def shots_for(monsters: int) -> int:
    return min(monsters // 10, 500)
