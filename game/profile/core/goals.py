"""Every goal in play, whatever it belongs to, and the counting of facts toward it."""

from collections.abc import Collection, Iterator, Mapping
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple

from data.content import Content
from data.schema.progress.goals import Goal, GoalEvent, GoalMeasure, QuestDef, Reward, Unlock
from game.profile.core.dates import active_on
from game.profile.store.state import GoalCounts, ProfileState

LOCKABLE = ("hero", "difficulty", "skill", "perk", "enhancement", "monster", "tower", "map")
WEARABLE = ("skin", "title", "frame")
TUTORIAL, SIEGE_TUTORIAL = "lessons", "siege_lessons"

GoalSource = Literal["achievement", "quest", "event", "season", "unlock", "gift", "hint"]


class CountedEvent(NamedTuple):
    on: GoalEvent
    subject: str = ""
    """As `KIND.ID`."""
    amount: float = 1
    tags: Collection[str] = ()


class GoalContext(NamedTuple):
    """The run in which a fact happened. Between runs it is empty."""

    having: Collection[str] = ()
    measures: Mapping[GoalMeasure, float] = {}


class ActiveGoal(NamedTuple):
    purpose: GoalSource
    key: str
    """The entry to show for it, as `KIND.ID`."""
    counter: str
    """Where its progress is kept."""
    goal: Goal
    reward: Reward

    @property
    def target(self) -> int:
        return len(self.goal.of) if self.goal.way == "every" else self.goal.count

    @property
    def receipt(self) -> str:
        """Marks it as paid. A season's stops share a counter."""
        return f"{self.counter}#{self.goal.count}" if self.purpose == "season" else self.counter

    def is_done(self, state: ProfileState) -> bool:
        return self.key in state.owned if self.purpose == "unlock" else self.receipt in state.done

    def progress(self, counts: GoalCounts) -> float:
        if self.goal.way in ("different", "every"):
            subjects = counts.subjects.get(self.counter, set())
            return len(subjects.intersection(self.goal.of) if self.goal.of else subjects)
        return counts.amounts.get(self.counter, 0)

    def with_run(self, before: GoalCounts, run: GoalCounts) -> float:
        """What the progress will be once this run is added."""
        name = self.counter
        if self.goal.way in ("different", "every"):
            return len(before.subjects.get(name, set()) | run.subjects.get(name, set()))
        amounts = (before.amounts.get(name, 0), run.amounts.get(name, 0))
        return sum(amounts) if self.goal.way == "total" else max(amounts)

    def tally(self, fact: CountedEvent, scene: GoalContext, counts: GoalCounts) -> bool:
        """Counts the fact if it fits, and says whether it did."""
        if not _matches(self.goal, fact, scene):
            return False
        so_far = counts.amounts.get(self.counter, 0)
        if self.goal.way in ("different", "every"):
            counts.subjects.setdefault(self.counter, set()).add(fact.subject)
        elif self.goal.way == "best":
            counts.amounts[self.counter] = max(so_far, fact.amount)
        else:
            counts.amounts[self.counter] = so_far + (1 if fact.on in _NUMBERED else fact.amount)
        return True

    def add(self, run: GoalCounts, paid: GoalCounts, into: GoalCounts) -> None:
        """Adds one run's progress, less what it has added before."""
        name = self.counter
        if name in run.subjects:
            into.subjects.setdefault(name, set()).update(run.subjects[name])
        if amount := run.amounts.get(name):
            so_far, gain = into.amounts.get(name, 0), max(0, amount - paid.amounts.get(name, 0))
            into.amounts[name] = so_far + gain if self.goal.way == "total" else max(so_far, amount)


_NUMBERED = ("level", "card", "combo", "wave_start", "wave_end", "pause", "upgrade")
"""Their amount says which one it was, and not how many."""


def _matches(goal: Goal, fact: CountedEvent, scene: GoalContext) -> bool:
    return (
        fact.on == goal.on
        and (not goal.of or fact.subject in goal.of)
        and (not goal.tagged or any(tag in fact.tags for tag in goal.tagged))
        and all(key in scene.having for key in goal.having)
        and all(scene.measures.get(name, 0) >= least for name, least in goal.least.items())
        and all(scene.measures.get(name, 0) <= most for name, most in goal.most.items())
    )


def unlock_rules(content: Content) -> dict[str, Unlock]:
    """Everything that starts locked, by `KIND.ID`."""
    return {
        f"{kind}.{name}": entry.unlock
        for kind in LOCKABLE + WEARABLE
        for name, entry in getattr(content, kind).items()
        if entry.unlock is not None
    }


def is_hidden(content: Content, state: ProfileState, key: str) -> bool:
    """A secret map is listed nowhere while it is locked."""
    entry = content.entry(key)
    return key.startswith("map.") and entry.secret and bool(entry.unlock) and key not in state.owned


class GoalIndex:
    """Those of one content. A new source of goals is a few lines here."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self._locked = set(unlock_rules(content))
        self._standing = list(_permanent_goals(content))
        self._dated = lru_cache(2)(lambda day: list(_dated_goals(content, day)))

    def on(self, day: date, state: ProfileState) -> list[ActiveGoal]:
        """Those that are met already come too."""
        quests = (
            ActiveGoal("quest", f"quest.{name}", f"quest.{name}@{deal}", quest.goal, quest.reward)
            for name, deal in state.quests
            if (quest := self.content.quest.get(name))
        )
        return [*self._standing, *quests, *self._dated(day)]

    def open_on(self, day: date, state: ProfileState) -> list[ActiveGoal]:
        return [aim for aim in self.on(day, state) if not aim.is_done(state)]

    def can_deal(self, quest: QuestDef, state: ProfileState) -> bool:
        goal, locked = quest.goal, self._locked - state.owned
        ready = quest.after is None or f"achievement.{quest.after}" in state.done
        barred = locked.intersection(goal.having) or (goal.of and locked.issuperset(goal.of))
        return quest.dealt and ready and not barred


def _permanent_goals(content: Content) -> Iterator[ActiveGoal]:
    rules = content.progress
    yield ActiveGoal("gift", "", TUTORIAL, rules.welcome.lessons, rules.welcome.gift)
    yield ActiveGoal(
        "gift", "", SIEGE_TUTORIAL, rules.welcome.siege_lessons, rules.welcome.siege_gift
    )
    for name, feat in content.achievement.items():
        key, gems = f"achievement.{name}", feat.reward.gems + rules.gems.achievement
        reward = feat.reward.model_copy(update={"gems": gems})
        yield ActiveGoal("achievement", key, key, _achievement_goal(content, name), reward)
    for key, lock in unlock_rules(content).items():
        if lock.goal:
            yield ActiveGoal("unlock", key, key, lock.goal, Reward(unlocks=(key,)))


def _dated_goals(content: Content, day: date) -> Iterator[ActiveGoal]:
    for name, span in active_on(content.event, day).items():
        for task in content.event[name].quests:
            quest, counter = content.quest[task], f"event.{name}@{span.first}/{task}"
            yield ActiveGoal("event", f"quest.{task}", counter, quest.goal, quest.reward)
    for name, span in active_on(content.season, day).items():
        season, key = content.season[name], f"season.{name}"
        for step in season.track:
            goal = season.goal.model_copy(update={"count": step.at})
            yield ActiveGoal("season", key, f"{key}@{span.first}", goal, step.reward)


def one_per_counter(aims: Collection[ActiveGoal]) -> Collection[ActiveGoal]:
    return {aim.counter: aim for aim in aims}.values()


def _achievement_goal(content: Content, name: str) -> Goal:
    goal = content.achievement[name].goal
    if goal.way != "every" or goal.on != "achievement" or goal.of:
        return goal
    pack = name.rpartition(":")[0]
    others = tuple(
        f"achievement.{other}"
        for other, feat in content.achievement.items()
        if other != name and not feat.secret and other.rpartition(":")[0] == pack
    )
    return goal.model_copy(update={"of": others})
