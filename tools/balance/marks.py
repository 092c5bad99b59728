"""What the design asks of each measure."""

from dataclasses import dataclass
from math import inf
from typing import Literal

from data.schema.fields import Rarity

Verdict = Literal["healthy", "low", "high", "warn", "danger", "no data"]
Span = tuple[float, float]


@dataclass(frozen=True)
class Mark:
    healthy: Span
    warn_outside: Span = (-inf, inf)
    danger_outside: Span = (-inf, inf)

    def judge(self, value: float | None) -> Verdict:
        if value is None:
            return "no data"
        if not self.danger_outside[0] <= value <= self.danger_outside[1]:
            return "danger"
        if not self.warn_outside[0] <= value <= self.warn_outside[1]:
            return "warn"
        low, high = self.healthy
        return "low" if value < low else "high" if value > high else "healthy"


PICKED = Mark((0.05, 0.20), (-inf, 0.30), (-inf, 0.40))
BUILT = Mark((0.15, 0.30), (0.10, inf), (0.05, inf))
THREAT = Mark((0.9, 1.2))
WINS = Mark((0.2, 0.8))
POWER: dict[Rarity, Span] = {
    "common": (0.10, 0.15),
    "uncommon": (0.15, 0.20),
    "rare": (0.20, 0.30),
    "epic": (0.35, 0.50),
    "legendary": (0.60, inf),
}

CHOOSING = Mark((10, 30), danger_outside=(5, 60))
SITTING_MINUTES = Mark((10, inf))
SITTING_WAVES = Mark((20, inf))
PLAYED_AGAIN = Mark((0.6, inf))
RUNS_EACH = Mark((3, 10))
RETURNED = {1: Mark((0.40, inf)), 7: Mark((0.15, inf)), 30: Mark((0.05, inf))}
UNLOCKED = Mark((0.3, inf))
SPOTS_WATCHED = Mark((0.5, inf))
SPOTS_A_SITTING = Mark((3, inf))
