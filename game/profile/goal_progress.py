"""The player's progress toward achievements, quests, events, seasons and unlocks."""

from typing import NamedTuple

from data.schema.progress.calendar import EventOffer
from data.schema.progress.goals import Goal, Reward
from game.profile.core.context import ProfileContext
from game.profile.core.dates import active_on
from game.profile.core.goals import ActiveGoal, GoalSource
from game.profile.core.unlocks import LOCKABLE, is_hidden, unlock_rules


class GoalProgress(NamedTuple):
    key: str
    """The achievement, quest, season or locked entry, as `KIND.ID`."""
    have: int
    need: int
    done: bool
    reward: Reward
    goal: Goal | None
    """None when it is a price in banked gold."""

    @property
    def share(self) -> float:
        """The progress as a fraction, from 0 to 1."""
        return self.have / max(1, self.need)


class LiveEvent(NamedTuple):
    """An event or a season that is active now."""

    key: str
    ends: float
    steps: list[GoalProgress]
    """An event's quests, or the steps of a season's track."""
    offers: tuple[EventOffer, ...] = ()
    """Buy one with `collection.buy(offer.item)`."""


class ProfileGoals:
    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def achievements(self) -> list[GoalProgress]:
        """Every achievement, apart from secrets that are not yet earned."""
        content = self._context.content
        achievements = self._goals_of_source("achievement")
        return [
            achievement
            for achievement in achievements
            if achievement.done or not content.entry(achievement.key).secret
        ]

    def quests(self) -> list[GoalProgress]:
        return self._goals_of_source("quest")

    def events(self) -> list[LiveEvent]:
        """The active events. Play one with `runs.config(event=ID)`."""
        events = self._context.content.event
        found = []
        for name, period in active_on(events, self._context.today).items():
            quests = self._goals_of_source("event", f"event.{name}@")
            found.append(LiveEvent(f"event.{name}", period.ends, quests, events[name].offers))
        return found

    def seasons(self) -> list[LiveEvent]:
        """The active seasons. The base pack has one at a time, and packs may add theirs."""
        return [
            LiveEvent(
                f"season.{name}", period.ends, self._goals_of_source("season", f"season.{name}@")
            )
            for name, period in active_on(self._context.content.season, self._context.today).items()
        ]

    def unlocks(self) -> list[GoalProgress]:
        """The progress toward each locked entry that is not a cosmetic, the nearest first."""
        state = self._context.state
        unfinished = [progress for progress in self._goals_of_source("unlock") if not progress.done]
        for key, unlock in unlock_rules(self._context.content).items():
            if unlock.gold and key not in state.owned:
                saved = min(state.gold, unlock.gold)
                unfinished.append(
                    GoalProgress(key, saved, unlock.gold, False, Reward(unlocks=(key,)), None)
                )
        playable = (
            progress for progress in unfinished if progress.key.partition(".")[0] in LOCKABLE
        )
        listed = (
            progress
            for progress in playable
            if not is_hidden(self._context.content, state, progress.key)
        )
        return sorted(listed, key=lambda progress: (-progress.share, progress.need))

    def unlock_progress(self, key: str) -> GoalProgress | None:
        """The progress of the goal that unlocks this entry, if it has one."""
        return next(
            (progress for progress in self._goals_of_source("unlock", key) if progress.key == key),
            None,
        )

    def nearest_unlock(self) -> GoalProgress | None:
        """The unlock that is nearest. If its `share` is 1, it can be bought now."""
        return next(iter(self.unlocks()), None)

    def _goals_of_source(self, source: GoalSource, counter: str = "") -> list[GoalProgress]:
        context = self._context
        return [
            self._progress_of(active)
            for active in context.goal_index.goals_for_day(context.today, context.state)
            if active.source == source and active.counter.startswith(counter)
        ]

    def _progress_of(self, active: ActiveGoal) -> GoalProgress:
        state = self._context.state
        done = active.is_done(state)
        have = active.target if done else min(active.target, int(active.progress(state.counts)))
        return GoalProgress(active.key, have, active.target, done, active.reward, active.definition)
