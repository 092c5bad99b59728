"""What identifies a run: its seed, its hero, and the course that it took.

The bytes of a replay can be changed in many ways that change nothing in play. So a course is read
from the game while it is played again, and input that has no effect leaves no mark on it.
"""

import zlib
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.run import Run

STREAK = 12
"""Two people do not make this many moves in a row alike, each with the very same timing."""

_MOVE, _DEED, _KILLS = range(3)
"""A move's tick is the player's choice. A deed is theirs too, but the game sets its tick."""
_KIND_SHIFT, _TICK_SHIFT = 32, 34


class RunFingerprint(NamedTuple):
    ticks: int
    steps: NDArray[np.int64]
    """In the order of play. Each packs a tick, a kind, and a number that says what happened."""

    @classmethod
    def unpacked(cls, ticks: int, packed: bytes) -> "RunFingerprint":
        return cls(ticks, np.frombuffer(zlib.decompress(packed), "<i8"))

    def packed(self) -> bytes:
        return zlib.compress(self.steps.astype("<i8").tobytes())

    def adds_nothing_to(self, earlier: "RunFingerprint") -> bool:
        """It goes as the earlier one did for as long as both last, and does nothing after."""
        end = min(self.ticks, earlier.ticks)
        if not np.array_equal(self._before(end), earlier._before(end)):
            return False
        deeds = self.steps[self._kinds() != _KILLS]
        return bool(np.isin(deeds, earlier.steps).all())

    def borrows_from(self, earlier: "RunFingerprint") -> bool:
        """It holds a streak of the earlier one's moves, whatever is put before, among or after."""
        taken = np.isin(earlier.steps[earlier._kinds() == _MOVE], self.steps)
        if b"\1" * STREAK in taken.tobytes():
            return True
        return bool(np.isin(self._timed_streaks(), earlier._timed_streaks()).any())

    def _timed_streaks(self) -> NDArray[np.void]:
        """Each streak of moves with how long each lasted, which a shift in time leaves alike."""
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
    """Call `look` after each step and each answer."""

    def __init__(self, run: Run) -> None:
        self._run, self._steps = run, list[int]()
        self._place = run.view.position.x, run.view.position.y
        self._tick = self._kills = self._way = 0
        self._ready = 0, 0
        self._build = dict(run.view.build.levels)

    def look(self) -> None:
        view = self._run.view
        if view.clock.tick > self._tick:
            self._tick = view.clock.tick
            self._look_at_way()
            self._look_at_buttons()
        if view.run_stats.kills != self._kills:
            self._kills = view.run_stats.kills
            self._note(_KILLS, self._kills)
        if view.build.levels != self._build:
            self._build = dict(view.build.levels)
            self._note(_DEED, zlib.crc32(repr(self._build).encode()))

    def course(self) -> RunFingerprint:
        return RunFingerprint(self._tick, np.array(self._steps, np.int64))

    def _look_at_way(self) -> None:
        """Which of eight ways the hero really goes, whatever the stick says."""
        view = self._run.view
        (was_x, was_y), (x, y) = self._place, (view.position.x, view.position.y)
        way = int((x > was_x) + 2 * (x < was_x) + 4 * (y > was_y) + 8 * (y < was_y))
        way *= view.hero.moving
        if way != self._way:
            self._note(_MOVE, way)
        self._place, self._way = (x, y), way

    def _look_at_buttons(self) -> None:
        view = self._run.view
        ultimates = (slot.ready_at for slot in view.skills.slots if slot.spell.role == "ultimate")
        ready = view.hero.dash_ready, max(ultimates, default=0)
        for button, (was, now) in enumerate(zip(self._ready, ready, strict=True), 16):
            if now > was:
                # A button that is held down fires on the same ticks for everybody.
                self._note(_MOVE if self._tick > was else _DEED, button)
        self._ready = ready

    def _note(self, kind: int, what: int) -> None:
        self._steps.append(self._tick << _TICK_SHIFT | kind << _KIND_SHIFT | what)
