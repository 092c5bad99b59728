"""What sets one bot apart from another."""

from typing import Literal, NamedTuple


class BotTuning(NamedTuple):
    reaction: int
    """Ticks before it notices a monster, a warning or a shot."""
    thinks_every: int
    caution: float
    practised: bool
    """It shops, locks targets, lights beacons, fetches more than oil and uses the ground."""
    keeps_to: Literal["light", "dark"] | None = None
    """Confines it, to measure what the light is worth."""
