"""Plays turns at an even pace, although they arrive unevenly."""

from collections import deque

from components.units import TICKS_PER_SECOND

MARGIN_TURNS = 1.5
"""How far play stays behind the latest arrival of recent seconds."""
MEMORY_TURNS = 300
DRIFT = 0.1
"""The most by which it plays faster or slower, to reach that place."""
JUMP_TURNS = 20
"""Further behind than this, it skips ahead."""


class TurnPacer:
    """A jitter buffer. It says which turn should have been played by now."""

    def __init__(self) -> None:
        self.position = 0.0
        self.frames = self.waits = 0
        """A frame waits if it is due a turn that has not come."""
        self._clock = 0.0
        """In turns."""
        self._lows: deque[tuple[float, float]] = deque()
        """As (clock, turns received less the clock). It rises, so the first is the lowest."""

    def advance(self, seconds: float, received: int) -> None:
        if not received:
            return
        step = seconds * TICKS_PER_SECOND
        self._clock += step
        target = self._clock + self._lowest_surplus(received - self._clock) - MARGIN_TURNS
        self.position += step
        error = target - self.position
        drift = max(-DRIFT * step, min(DRIFT * step, error))
        self.position += error if error > JUMP_TURNS or not self.frames else drift
        self.frames += 1
        if self.position >= received + 1:
            self.position, self.waits = received + 0.999, self.waits + 1

    def _lowest_surplus(self, surplus: float) -> float:
        lows = self._lows
        while lows and lows[-1][1] >= surplus:
            lows.pop()
        lows.append((self._clock, surplus))
        # A stall is not jitter, and is forgotten as soon as it ends.
        while lows[0][0] < self._clock - MEMORY_TURNS or lows[0][1] < surplus - JUMP_TURNS:
            lows.popleft()
        return lows[0][1]
