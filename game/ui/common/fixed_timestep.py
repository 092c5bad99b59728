"""Turns the time between frames into whole ticks."""

from components.units import TICKS_PER_SECOND


class FixedTimestep:
    def __init__(self) -> None:
        self.interpolation = 0.0
        """The fraction of a tick that has passed since the last one."""
        self._freeze_left = 0.0

    def freeze(self, seconds: float) -> None:
        """Stops the ticks for a moment, for hit stop."""
        self._freeze_left = max(self._freeze_left, seconds)

    def ticks_due(self, seconds: float, speed: float = 1) -> int:
        """Returns how many ticks are due after a frame of this length."""
        frozen = min(self._freeze_left, seconds)
        self._freeze_left -= frozen
        # The epsilon keeps rounding from dropping a tick at frame rates that divide 60.
        due, rest = divmod(
            self.interpolation + (seconds - frozen) * speed * TICKS_PER_SECOND + 1e-9, 1
        )
        self.interpolation = rest
        return int(due)
