"""What there is to aim for, and how near it is."""

from typing import NamedTuple

from data.schema.progress.calendar import EventOffer
from data.schema.progress.goals import Goal, Reward
from game.profile.core.context import ProfileContext
from game.profile.core.dates import active_on, day_of
from game.profile.core.goals import LOCKABLE, ActiveGoal, GoalSource, is_hidden, unlock_rules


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
        return self.have / max(1, self.need)


class LiveEvent(NamedTuple):
    """An event or a season that is on now."""

    key: str
    ends: float
    steps: list[GoalProgress]
    """An event's quests, or the stops of a season's track."""
    offers: tuple[EventOffer, ...] = ()
    """Buy one with `collection.buy(offer.item)`."""


class ProfileGoals:
    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def achievements(self) -> list[GoalProgress]:
        """A secret is among them only once it is met."""
        content = self._context.content
        feats = self._of("achievement")
        return [feat for feat in feats if feat.done or not content.entry(feat.key).secret]

    def quests(self) -> list[GoalProgress]:
        return self._of("quest")

    def events(self) -> list[LiveEvent]:
        """Play one with `runs.config(event=ID)`."""
        events = self._context.content.event
        found = []
        for name, span in active_on(events, day_of(self._context.clock())).items():
            quests = self._of("event", f"event.{name}@")
            found.append(LiveEvent(f"event.{name}", span.ends, quests, events[name].offers))
        return found

    def seasons(self) -> list[LiveEvent]:
        """The base has exactly one at a time, and packs may add theirs."""
        return [
            LiveEvent(f"season.{name}", span.ends, self._of("season", f"season.{name}@"))
            for name, span in active_on(
                self._context.content.season, day_of(self._context.clock())
            ).items()
        ]

    def unlocks(self) -> list[GoalProgress]:
        """The ways toward all that can be played and is still locked, the nearest first."""
        state = self._context.state
        ways = [way for way in self._of("unlock") if not way.done]
        for key, lock in unlock_rules(self._context.content).items():
            if lock.gold and key not in state.owned:
                saved = min(state.gold, lock.gold)
                ways.append(
                    GoalProgress(key, saved, lock.gold, False, Reward(unlocks=(key,)), None)
                )
        played = (way for way in ways if way.key.partition(".")[0] in LOCKABLE)
        listed = (way for way in played if not is_hidden(self._context.content, state, way.key))
        return sorted(listed, key=lambda way: (-way.share, way.need))

    def toward(self, key: str) -> GoalProgress | None:
        """The progress of a locked entry's own goal, if it has one."""
        return next((way for way in self._of("unlock", key) if way.key == key), None)

    def nearest_unlock(self) -> GoalProgress | None:
        """With a share of 1, it is a hero that can be bought now."""
        return next(iter(self.unlocks()), None)

    def _of(self, purpose: GoalSource, counter: str = "") -> list[GoalProgress]:
        context = self._context
        return [
            self._progress(aim)
            for aim in context.aims.on(day_of(context.clock()), context.state)
            if aim.purpose == purpose and aim.counter.startswith(counter)
        ]

    def _progress(self, aim: ActiveGoal) -> GoalProgress:
        state = self._context.state
        done = aim.is_done(state)
        have = aim.target if done else min(aim.target, int(aim.progress(state.counts)))
        return GoalProgress(aim.key, have, aim.target, done, aim.reward, aim.goal)
