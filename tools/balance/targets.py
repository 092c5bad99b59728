"""The range that each measure should fall in."""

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


PICK_RATE = TargetRange((0.05, 0.20), (-inf, 0.30), (-inf, 0.40))
BUILD_COMPLETION_RATE = TargetRange((0.15, 0.30), (0.10, inf), (0.05, inf))
THREAT_TO_POWER = TargetRange((0.9, 1.2))
WIN_RATE = TargetRange((0.2, 0.8))
POWER_BY_RARITY: dict[Rarity, Bounds] = {
    "common": (0.10, 0.15),
    "uncommon": (0.15, 0.20),
    "rare": (0.20, 0.30),
    "epic": (0.35, 0.50),
    "legendary": (0.60, inf),
}
PICK_CURVE = {
    "at first": (range(1, 7), 0.15),
    "in the middle": (range(7, 13), 0.30),
    "at the end": (range(13, 19), 0.15),
}
"""The picks of each part of an act, and the power that each should add."""

SECONDS_TO_CHOOSE = TargetRange((10, 30), danger_outside=(5, 60))
SESSION_MINUTES = TargetRange((10, inf))
SESSION_WAVES = TargetRange((20, inf))
PLAYED_AGAIN = TargetRange((0.6, inf))
RUNS_PER_PLAYER = TargetRange((3, 10))
RETURN_RATE_BY_DAY = {
    1: TargetRange((0.40, inf)),
    7: TargetRange((0.15, inf)),
    30: TargetRange((0.05, inf)),
}
HERO_UNLOCK_RATE = TargetRange((0.3, inf))
AD_WATCH_RATE = TargetRange((0.5, inf))
ADS_PER_SESSION = TargetRange((3, inf))
