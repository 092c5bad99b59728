"""Lists the goals of a content: achievements, unlocks, quests, events, seasons and tutorials."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from data.content import Content
from data.schema.progress.goals import Goal, QuestDef, Reward, Unlock
from game.profile.core.dates import active_on
from game.profile.core.goals import ActiveGoal
from game.profile.core.unlocks import behind_steps, is_waiting, unlock_rules
from game.profile.store.state import ProfileState

TUTORIAL, SIEGE_TUTORIAL = "lessons", "siege_lessons"
"""The counters of the two tutorials."""


class GoalIndex:
    """Finds the goals that apply on a day. To add a source of goals, add it here."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self._locked = set(unlock_rules(content))
        self._behind_steps = behind_steps(content)
        self._permanent = list(_permanent_goals(content))
        self._dated = lru_cache(2)(lambda day: list(_dated_goals(content, day)))

    def goals_for_day(self, day: date, state: ProfileState) -> list[ActiveGoal]:
        """Every goal that applies on this day, finished or not."""
        quests = (
            ActiveGoal("quest", f"quest.{name}", f"quest.{name}@{deal}", quest.goal, quest.reward)
            for name, deal in state.quests
            if (quest := self.content.quest.get(name))
        )
        return [*self._permanent, *quests, *self._dated(day)]

    def unfinished_for_day(self, day: date, state: ProfileState) -> list[ActiveGoal]:
        """The goals that count now. An achievement does not while it waits for a building."""
        return [
            active
            for active in self.goals_for_day(day, state)
            if not active.is_done(state)
            and not (active.source == "achievement" and self.waits(active.key, state))
        ]

    def waits(self, key: str, state: ProfileState) -> bool:
        """Whether this entry or achievement still waits for a building's step."""
        return key in self._behind_steps and is_waiting(self._behind_steps[key], state)

    def awaited_step(self, key: str, state: ProfileState) -> tuple[str, int] | None:
        """The building and step that it `waits` for."""
        thing = self._behind_steps[key] if self.waits(key, state) else None
        return (thing.building, thing.step) if thing and thing.building else None

    def opened_by_steps(self, state: ProfileState) -> list[str]:
        """The locked entries that need nothing but a step that is now restored."""
        return [
            key
            for key, lock in self._behind_steps.items()
            if key not in state.owned
            and isinstance(lock, Unlock)
            and not (lock.goal or lock.gold or lock.gems or is_waiting(lock, state))
        ]

    def can_deal(self, quest: QuestDef, state: ProfileState) -> bool:
        """Whether the player can be given this quest, and has unlocked what it needs."""
        ready = quest.after is None or f"achievement.{quest.after}" in state.done
        return quest.dealt and ready and not self.needs_locked(quest.goal, state)

    def needs_locked(self, goal: Goal, state: ProfileState) -> bool:
        """Whether the goal needs something that the player has yet to unlock."""
        locked = self._locked - state.owned
        return bool(locked.intersection(goal.having) or (goal.of and locked.issuperset(goal.of)))


def _permanent_goals(content: Content) -> Iterator[ActiveGoal]:
    rules = content.progress
    yield ActiveGoal("gift", "", TUTORIAL, rules.welcome.lessons, rules.welcome.gift)
    yield ActiveGoal(
        "gift", "", SIEGE_TUTORIAL, rules.welcome.siege_lessons, rules.welcome.siege_gift
    )
    for name, achievement in content.achievement.items():
        key, gems = f"achievement.{name}", achievement.reward.gems + rules.gems.achievement
        reward = achievement.reward.model_copy(update={"gems": gems})
        yield ActiveGoal("achievement", key, key, _achievement_goal(content, name), reward)
    for key, unlock in unlock_rules(content).items():
        if unlock.goal:
            yield ActiveGoal("unlock", key, key, unlock.goal, Reward(unlocks=(key,)))
    for key in (f"resident.{name}" for name in content.resident):
        reward = Reward(unlocks=(key,))
        yield ActiveGoal("unlock", key, key, Goal(on="rescue", of=(key,)), reward)


def _dated_goals(content: Content, day: date) -> Iterator[ActiveGoal]:
    """The goals of the events and seasons that are active on this day."""
    for name, period in active_on(content.event, day).items():
        for quest_id in content.event[name].quests:
            quest, counter = content.quest[quest_id], f"event.{name}@{period.first}/{quest_id}"
            yield ActiveGoal("event", f"quest.{quest_id}", counter, quest.goal, quest.reward)
    for name, period in active_on(content.season, day).items():
        season, key = content.season[name], f"season.{name}"
        for step in season.track:
            goal = season.goal.model_copy(update={"count": step.at})
            yield ActiveGoal("season", key, f"{key}@{period.first}", goal, step.reward)


def _achievement_goal(content: Content, name: str) -> Goal:
    """The achievement's goal. "Every achievement" becomes a list of its own pack's, without
    secrets."""
    goal = content.achievement[name].goal
    if goal.way != "every" or goal.on != "achievement" or goal.of:
        return goal
    pack = name.rpartition(":")[0]
    others = tuple(
        f"achievement.{other}"
        for other, achievement in content.achievement.items()
        if other != name and not achievement.secret and other.rpartition(":")[0] == pack
    )
    return goal.model_copy(update={"of": others})
