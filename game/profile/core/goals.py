"""A goal, and how events count toward it."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from data.schema.progress.goals import Goal, GoalEvent, GoalMeasure, Reward
from game.profile.store.state import GoalCounts, ProfileState

GoalSource = Literal["achievement", "quest", "event", "season", "unlock", "gift", "hint"]


class CountedEvent(NamedTuple):
    """Something that happened, in the terms that packs use for goals."""

    on: GoalEvent
    subject: str = ""
    """As `KIND.ID`."""
    amount: float = 1
    tags: Collection[str] = ()
    shared_with: tuple[str, ...] = ()
    """Further subjects, such as the other heroes of a clear. It still counts as one event."""


class GoalContext(NamedTuple):
    """The state of the run when an event happened. Between runs it is empty."""

    having: Collection[str] = ()
    measures: Mapping[GoalMeasure, float] = {}


class ActiveGoal(NamedTuple):
    """A goal from the content, with its reward and the place where its progress is stored."""

    source: GoalSource
    key: str
    """The entry to show for it, as `KIND.ID`."""
    counter: str
    """Its key in `GoalCounts`."""
    definition: Goal
    reward: Reward

    @property
    def target(self) -> int:
        return len(self.definition.of) if self.definition.way == "every" else self.definition.count

    @property
    def receipt(self) -> str:
        """Its key in `ProfileState.done` once it is paid. A season's steps share one counter."""
        return (
            f"{self.counter}#{self.definition.count}" if self.source == "season" else self.counter
        )

    @property
    def _counts_subjects(self) -> bool:
        return self.definition.way in ("different", "every")

    @property
    def has_conditions(self) -> bool:
        goal = self.definition
        return bool(goal.having or goal.least or goal.most)

    def is_done(self, state: ProfileState) -> bool:
        return self.key in state.owned if self.source == "unlock" else self.receipt in state.done

    def progress(self, counts: GoalCounts) -> float:
        if self._counts_subjects:
            subjects = counts.subjects.get(self.counter, set())
            return len(
                subjects.intersection(self.definition.of) if self.definition.of else subjects
            )
        return counts.amounts.get(self.counter, 0)

    def progress_with_run(self, before: GoalCounts, run: GoalCounts) -> float:
        """The progress that it will have once the run's counts are added."""
        name = self.counter
        if self._counts_subjects:
            return len(before.subjects.get(name, set()) | run.subjects.get(name, set()))
        amounts = (before.amounts.get(name, 0), run.amounts.get(name, 0))
        return sum(amounts) if self.definition.way == "total" else max(amounts)

    def is_about(self, event: CountedEvent) -> bool:
        """Whether the event would count, in the right situation."""
        goal = self.definition
        return (
            event.on == goal.on
            and (not goal.of or bool(_wanted(goal, event)))
            and (not goal.tagged or any(tag in event.tags for tag in goal.tagged))
        )

    def add_event(self, event: CountedEvent, situation: GoalContext, counts: GoalCounts) -> bool:
        """Counts the event if it matches the goal, and returns whether it did."""
        return self.is_about(event) and self.add_if_situation_fits(event, situation, counts)

    def add_if_situation_fits(
        self, event: CountedEvent, situation: GoalContext, counts: GoalCounts
    ) -> bool:
        """As `add_event`, for an event that the goal `is_about`."""
        if not _fits(self.definition, situation):
            return False
        so_far = counts.amounts.get(self.counter, 0)
        worth = 1 if situation.measures.get("stage", True) else self.definition.off_stage
        if self._counts_subjects:
            counts.subjects.setdefault(self.counter, set()).update(_wanted(self.definition, event))
        elif self.definition.way == "best":
            counts.amounts[self.counter] = max(so_far, event.amount * worth)
        else:
            amount = 1 if event.on in _NUMBERED else event.amount
            counts.amounts[self.counter] = so_far + worth * amount
        return True

    def add_run(self, run: GoalCounts, paid: GoalCounts, into: GoalCounts) -> None:
        """Adds a run's counts to the profile's, less what an earlier payment added."""
        name = self.counter
        if name in run.subjects:
            into.subjects.setdefault(name, set()).update(run.subjects[name])
        if amount := run.amounts.get(name):
            so_far, gain = into.amounts.get(name, 0), max(0, amount - paid.amounts.get(name, 0))
            into.amounts[name] = (
                so_far + gain if self.definition.way == "total" else max(so_far, amount)
            )


_NUMBERED = ("level", "card", "combo", "wave_start", "wave_end", "pause", "upgrade", "restore")
"""Events whose amount is a number in a sequence, such as the wave's. Each counts as one."""


def _wanted(goal: Goal, event: CountedEvent) -> list[str]:
    return [one for one in (event.subject, *event.shared_with) if not goal.of or one in goal.of]


def _fits(goal: Goal, situation: GoalContext) -> bool:
    having, measures = situation
    return not (
        (goal.having and any(key not in having for key in goal.having))
        or (goal.least and any(measures.get(name, 0) < least for name, least in goal.least.items()))
        or (goal.most and any(measures.get(name, 0) > most for name, most in goal.most.items()))
    )


def one_per_counter(goals: Collection[ActiveGoal]) -> Collection[ActiveGoal]:
    """Leaves out goals that share a counter, so that no event is counted twice."""
    return {active.counter: active for active in goals}.values()
