"""Turns the time between frames into whole ticks."""

from components.units import TICKS_PER_SECOND


class FixedTimestep:
    def __init__(self) -> None:
        self.between = 0.0
        """How far the present is from the last tick to the next."""
        self._held = 0.0

    def hold(self, seconds: float) -> None:
        self._held = max(self._held, seconds)

    def ticks(self, seconds: float, speed: float = 1) -> int:
        waited = min(self._held, seconds)
        self._held -= waited
        # The small lead keeps rounding from dropping a tick at frame rates that divide 60.
        due, rest = divmod(self.between + (seconds - waited) * speed * TICKS_PER_SECOND + 1e-9, 1)
        self.between = rest
        return int(due)
