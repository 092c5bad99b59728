"""Fingerprints runs, to find copies. Fingerprints are stored, so their encoding never changes.

A replay's bytes can be altered in many ways that change nothing in play. So a fingerprint is read
from the game while the replay is played, and input that has no effect is not part of it."""

import zlib
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.run import Run

STREAK = 12
"""This many moves in a row with the same timing do not happen by chance."""

_MOVE, _TIMED_BY_GAME, _KILLS = range(3)
"""The kinds of step. A move is an action whose tick the player chose. Picking a card, or holding
a button down, is an action whose tick the game chose."""
_KIND_SHIFT, _TICK_SHIFT = 32, 34
_FIRST_BUTTON = 16
"""Directions are numbered below this."""


class RunFingerprint(NamedTuple):
    ticks: int
    steps: NDArray[np.int64]
    """What happened, in order. Each number packs a tick, a kind of step, and a value."""

    @classmethod
    def from_bytes(cls, ticks: int, stored: bytes) -> "RunFingerprint":
        return cls(ticks, np.frombuffer(zlib.decompress(stored), "<i8"))

    def to_bytes(self) -> bytes:
        return zlib.compress(self.steps.astype("<i8").tobytes())

    def adds_nothing_to(self, earlier: "RunFingerprint") -> bool:
        """Whether it matches the earlier run for as long as both last, with no new action after."""
        end = min(self.ticks, earlier.ticks)
        if not np.array_equal(self._before(end), earlier._before(end)):
            return False
        actions = self.steps[self._kinds() != _KILLS]
        return bool(np.isin(actions, earlier.steps).all())

    def borrows_from(self, earlier: "RunFingerprint") -> bool:
        """Whether it has a streak of the earlier run's moves, on the same ticks or shifted in
        time."""
        matched = np.isin(earlier.steps[earlier._kinds() == _MOVE], self.steps)
        if b"\1" * STREAK in matched.tobytes():
            return True
        return bool(np.isin(self._timed_streaks(), earlier._timed_streaks()).any())

    def _timed_streaks(self) -> NDArray[np.void]:
        """Each streak of moves, as (duration, value) pairs, which a shift in time does not
        change."""
        moves = self.steps[self._kinds() == _MOVE]
        lengths, what = np.diff(moves >> _TICK_SHIFT), moves[:-1] & 0xFF
        # A hero who jitters on the spot turns on every tick, whoever is playing.
        timed = (lengths << 8 | what)[lengths > 1]
        streaks = sliding_window_view(timed, STREAK) if len(timed) >= STREAK else timed[:0]
        return np.frombuffer(streaks.tobytes(), f"V{STREAK * timed.itemsize}")

    def _before(self, tick: int) -> NDArray[np.int64]:
        return self.steps[self.steps < tick << _TICK_SHIFT]

    def _kinds(self) -> NDArray[np.int64]:
        return self.steps >> _KIND_SHIFT & 3


class FingerprintRecorder:
    """Call `observe` after each step and each answer."""

    def __init__(self, run: Run) -> None:
        self._run, self._steps = run, list[int]()
        self._position = run.view.position.x, run.view.position.y
        self._tick = self._kills = self._direction = 0
        self._ready_at = 0, 0
        self._build = dict(run.view.build.levels)

    def observe(self) -> None:
        view = self._run.view
        if view.clock.tick > self._tick:
            self._tick = view.clock.tick
            self._observe_direction()
            self._observe_buttons()
        if view.run_stats.kills != self._kills:
            self._kills = view.run_stats.kills
            self._add_step(_KILLS, self._kills)
        if view.build.levels != self._build:
            self._build = dict(view.build.levels)
            self._add_step(_TIMED_BY_GAME, zlib.crc32(repr(self._build).encode()))

    def fingerprint(self) -> RunFingerprint:
        return RunFingerprint(self._tick, np.array(self._steps, np.int64))

    def _observe_direction(self) -> None:
        """Records a change in which of eight directions the hero really moves."""
        view = self._run.view
        (was_x, was_y), (x, y) = self._position, (view.position.x, view.position.y)
        direction = int((x > was_x) + 2 * (x < was_x) + 4 * (y > was_y) + 8 * (y < was_y))
        direction *= view.hero.moving
        if direction != self._direction:
            self._add_step(_MOVE, direction)
        self._position, self._direction = (x, y), direction

    def _observe_buttons(self) -> None:
        view = self._run.view
        ultimates = (slot.ready_at for slot in view.skills.slots if slot.spell.role == "ultimate")
        ready_at = view.hero.dash_ready, max(ultimates, default=0)
        for button, (was, now) in enumerate(
            zip(self._ready_at, ready_at, strict=True), _FIRST_BUTTON
        ):
            if now > was:
                # A button that is held down fires on the same ticks for everybody.
                self._add_step(_MOVE if self._tick > was else _TIMED_BY_GAME, button)
        self._ready_at = ready_at

    def _add_step(self, kind: int, what: int) -> None:
        self._steps.append(self._tick << _TICK_SHIFT | kind << _KIND_SHIFT | what)
