"""Limits the rate of something, while allowing bursts."""


class TokenBucket:
    """It starts full, and refills evenly."""

    def __init__(self, per_second: float, burst: float, now: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._counted_at = burst, now

    def spend(self, amount: float, now: float) -> bool:
        """Returns False, and spends nothing, if too little is left."""
        # A clock that was set back must not lock the caller out.
        elapsed = max(0.0, now - self._counted_at)
        self._left = min(self._burst, self._left + elapsed * self._per_second)
        self._counted_at = now
        if amount > self._left:
            return False
        self._left -= amount
        return True

    def seconds_until(self, amount: float) -> float:
        """Returns how long after the last `spend` it will hold this much."""
        return max(0.0, amount - self._left) / self._per_second
