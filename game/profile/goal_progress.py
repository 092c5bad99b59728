"""The player's progress toward achievements, quests, events, seasons and unlocks."""

from collections.abc import Iterator
from typing import NamedTuple

from data.schema.progress.calendar import EventOffer
from data.schema.progress.goals import Goal, Reward
from game.profile.core.context import ProfileContext
from game.profile.core.dates import active_on
from game.profile.core.goals import ActiveGoal, GoalSource
from game.profile.core.unlocks import LOCKABLE, due_residents, is_hidden, unlock_rules
from game.profile.hold import Hold

RESIDENT_SHARE = 0.9
"""A resident who waits is sorted as this far along, since one run can free them."""


class GoalProgress(NamedTuple):
    key: str
    """The achievement, quest, season or locked entry, as `KIND.ID`."""
    have: int
    need: int
    done: bool
    reward: Reward
    goal: Goal | None
    """None when it is a price in banked gold."""
    through: str = ""
    """For a locked entry, the achievement that gives it, if this is that one's progress."""
    step: int = 0
    """For a building, the step that the price is for."""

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

    def rumours(self) -> list[str]:
        """The keys of the secrets that are not yet earned, and that have a hint."""
        content = self._context.content
        unearned = (one.key for one in self._goals_of_source("achievement") if not one.done)
        return [key for key in unearned if (one := content.entry(key)).secret and one.rumour]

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
        """The progress toward all that the player can now work for, the nearest first: entries,
        residents and buildings' steps. It leaves out cosmetics, monsters, and whatever first needs
        a building or something else that is locked."""
        content, state = self._context.content, self._context.state
        goal_index, due = self._context.goal_index, due_residents(content, state)

        def is_in_reach(progress: GoalProgress) -> bool:
            kind, _, name = progress.key.partition(".")
            if kind in ("resident", "building"):
                return kind == "building" or name in due
            if kind not in LOCKABLE or kind == "monster" or progress.key in state.owned:
                return False
            return not (
                is_hidden(content, state, progress.key)
                or goal_index.waits(progress.through or progress.key, state)
                or (progress.goal and goal_index.needs_locked(progress.goal, state))
            )

        ways = [*self._goals_of_source("unlock"), *self._prices(), *self._achievement_prizes()]
        nearest: dict[str, GoalProgress] = {}
        for progress in sorted(filter(is_in_reach, ways), key=_distance):
            nearest.setdefault(progress.key, progress)
        return list(nearest.values())

    def unlock_progress(self, key: str) -> GoalProgress | None:
        """The progress of the goal that unlocks this entry, if it has one."""
        return next(
            (progress for progress in self._goals_of_source("unlock", key) if progress.key == key),
            None,
        )

    def nearest_unlock(self) -> GoalProgress | None:
        """The unlock that is nearest. If its `share` is 1, it can be bought now."""
        return next(iter(self.unlocks()), None)

    def _prices(self) -> Iterator[GoalProgress]:
        gold = self._context.state.gold
        for key, unlock in unlock_rules(self._context.content).items():
            if price := unlock.gold:
                yield GoalProgress(
                    key, min(gold, price), price, False, Reward(unlocks=(key,)), None
                )
        for building in Hold(self._context).buildings():
            if building.next_step and not building.missing_resident:
                key, price = f"building.{building.id}", building.next_step.gold
                step = building.restored + 1
                yield GoalProgress(key, min(gold, price), price, False, Reward(), None, step=step)

    def _achievement_prizes(self) -> Iterator[GoalProgress]:
        for achievement in self.achievements():
            for key in achievement.reward.unlocks:
                yield achievement._replace(key=key, through=achievement.key)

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


def _distance(progress: GoalProgress) -> tuple[float, int]:
    share = RESIDENT_SHARE if progress.key.startswith("resident.") else progress.share
    return -share, progress.need
