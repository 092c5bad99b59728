"""The tutorial hints that wait to be shown in a run."""

from collections.abc import Mapping

from components.units import TICKS_PER_SECOND
from data.schema.progress.goals import GoalEvent, HintDef, Reward
from game.profile.core.goals import ActiveGoal
from game.profile.siege.run_tracking import in_build_phase, phase_changed, tutorial_of
from game.run import Run


class HintQueue:
    """A hint joins the queue when its goal is met, and hints are shown one at a time."""

    def __init__(self, run: Run, hints: Mapping[str, HintDef], tutorials: set[str]) -> None:
        """`tutorials` are the counters of those that the player has not finished."""
        self._run, self._tutorials = run, tutorials
        self._hints = {f"hint.{name}": hint for name, hint in hints.items() if not hint.at}
        self._queue: list[str] = []
        self._shown_since, self._waiting = 0, False

    @property
    def current(self) -> str | None:
        """The key of the hint to show now. Hints about fighting wait until a build phase ends."""
        if self._waiting:
            return None
        if self._queue and (self._hints[self._queue[0]].siege or not in_build_phase(self._run)):
            return self._queue[0]
        return None

    def goals(self) -> list[ActiveGoal]:
        """The goals that bring up hints. Pass each to `add` when it is met."""
        return [
            ActiveGoal("hint", key, key, hint.goal, Reward())
            for key, hint in self._hints.items()
            if tutorial_of(hint) in self._tutorials
        ]

    def add(self, key: str) -> None:
        if (hint := self._hints.get(key)) and tutorial_of(hint) in self._tutorials:
            urgent = hint.siege and in_build_phase(self._run)
            self._queue.insert(0 if urgent else len(self._queue), key)

    def finish_tutorial(self, tutorial: str) -> None:
        self._tutorials.discard(tutorial)

    def update(self, happened: set[GoalEvent], lesson_shown: bool) -> None:
        """Removes the current hint once its time is up, or the player has done what it says. The
        next waits while a lesson is shown."""
        tick = self._run.tick
        if phase_changed(self._run, happened):
            # No game time passes in a build phase, so its hints cannot expire by time.
            self._queue = [key for key in self._queue if not self._hints[key].siege]
            self._shown_since = tick
        if key := self.current:
            hint = self._hints[key]
            expired = tick >= self._shown_since + hint.seconds * TICKS_PER_SECOND
            if not (expired or hint.until in happened):
                return
            self._queue.pop(0)
        self._shown_since, self._waiting = tick, lesson_shown
