"""What the design asks of each measure."""

from dataclasses import dataclass
from math import inf
from typing import Literal

from data.schema.fields import Rarity

Verdict = Literal["healthy", "low", "high", "warn", "danger", "no data"]
Bounds = tuple[float, float]


@dataclass(frozen=True)
class TargetRange:
    healthy: Bounds
    warn_outside: Bounds = (-inf, inf)
    danger_outside: Bounds = (-inf, inf)

    def verdict(self, value: float | None) -> Verdict:
        if value is None:
            return "no data"
        if not self.danger_outside[0] <= value <= self.danger_outside[1]:
            return "danger"
        if not self.warn_outside[0] <= value <= self.warn_outside[1]:
            return "warn"
        low, high = self.healthy
        return "low" if value < low else "high" if value > high else "healthy"


PICKED = TargetRange((0.05, 0.20), (-inf, 0.30), (-inf, 0.40))
BUILT = TargetRange((0.15, 0.30), (0.10, inf), (0.05, inf))
THREAT = TargetRange((0.9, 1.2))
WINS = TargetRange((0.2, 0.8))
POWER: dict[Rarity, Bounds] = {
    "common": (0.10, 0.15),
    "uncommon": (0.15, 0.20),
    "rare": (0.20, 0.30),
    "epic": (0.35, 0.50),
    "legendary": (0.60, inf),
}

CHOOSING = TargetRange((10, 30), danger_outside=(5, 60))
SITTING_MINUTES = TargetRange((10, inf))
SITTING_WAVES = TargetRange((20, inf))
PLAYED_AGAIN = TargetRange((0.6, inf))
RUNS_EACH = TargetRange((3, 10))
RETURNED = {1: TargetRange((0.40, inf)), 7: TargetRange((0.15, inf)), 30: TargetRange((0.05, inf))}
UNLOCKED = TargetRange((0.3, inf))
SPOTS_WATCHED = TargetRange((0.5, inf))
SPOTS_A_SITTING = TargetRange((3, inf))
