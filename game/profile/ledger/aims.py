"""Every goal in play, whatever it belongs to, and the counting of facts toward it."""

from collections.abc import Collection, Iterator, Mapping
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple

from data.content import Content
from data.schema.progress.goals import Goal, GoalEvent, GoalMeasure, QuestDef, Reward, Unlock
from game.profile.ledger.dates import live
from game.profile.store.state import Counts, State

LOCKABLE = ("hero", "difficulty", "skill", "perk", "enhancement", "monster", "tower", "map")
WEARABLE = ("skin", "title", "frame")
LESSONS, SIEGE_LESSONS = "lessons", "siege_lessons"

Purpose = Literal["achievement", "quest", "event", "season", "unlock", "gift", "hint"]


class Fact(NamedTuple):
    on: GoalEvent
    subject: str = ""
    """As `KIND.ID`."""
    amount: float = 1
    tags: Collection[str] = ()


class Scene(NamedTuple):
    """The run in which a fact happened. Between runs it is empty."""

    having: Collection[str] = ()
    measures: Mapping[GoalMeasure, float] = {}


class Aim(NamedTuple):
    purpose: Purpose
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

    def is_done(self, state: State) -> bool:
        return self.key in state.owned if self.purpose == "unlock" else self.receipt in state.done

    def progress(self, counts: Counts) -> float:
        if self.goal.way in ("different", "every"):
            subjects = counts.subjects.get(self.counter, set())
            return len(subjects.intersection(self.goal.of) if self.goal.of else subjects)
        return counts.amounts.get(self.counter, 0)

    def with_run(self, before: Counts, run: Counts) -> float:
        """What the progress will be once this run is added."""
        name = self.counter
        if self.goal.way in ("different", "every"):
            return len(before.subjects.get(name, set()) | run.subjects.get(name, set()))
        amounts = (before.amounts.get(name, 0), run.amounts.get(name, 0))
        return sum(amounts) if self.goal.way == "total" else max(amounts)

    def tally(self, fact: Fact, scene: Scene, counts: Counts) -> bool:
        """Counts the fact if it fits, and says whether it did."""
        if not _fits(self.goal, fact, scene):
            return False
        so_far = counts.amounts.get(self.counter, 0)
        if self.goal.way in ("different", "every"):
            counts.subjects.setdefault(self.counter, set()).add(fact.subject)
        elif self.goal.way == "best":
            counts.amounts[self.counter] = max(so_far, fact.amount)
        else:
            counts.amounts[self.counter] = so_far + (1 if fact.on in _NUMBERED else fact.amount)
        return True

    def add(self, run: Counts, paid: Counts, into: Counts) -> None:
        """Adds one run's progress, less what it has added before."""
        name = self.counter
        if name in run.subjects:
            into.subjects.setdefault(name, set()).update(run.subjects[name])
        if amount := run.amounts.get(name):
            so_far, gain = into.amounts.get(name, 0), max(0, amount - paid.amounts.get(name, 0))
            into.amounts[name] = so_far + gain if self.goal.way == "total" else max(so_far, amount)


_NUMBERED = ("level", "card", "combo", "wave_start", "wave_end", "pause", "upgrade")
"""Their amount says which one it was, and not how many."""


def _fits(goal: Goal, fact: Fact, scene: Scene) -> bool:
    return (
        fact.on == goal.on
        and (not goal.of or fact.subject in goal.of)
        and (not goal.tagged or any(tag in fact.tags for tag in goal.tagged))
        and all(key in scene.having for key in goal.having)
        and all(scene.measures.get(name, 0) >= least for name, least in goal.least.items())
        and all(scene.measures.get(name, 0) <= most for name, most in goal.most.items())
    )


def locks(content: Content) -> dict[str, Unlock]:
    """Everything that starts locked, by `KIND.ID`."""
    return {
        f"{kind}.{name}": entry.unlock
        for kind in LOCKABLE + WEARABLE
        for name, entry in getattr(content, kind).items()
        if entry.unlock is not None
    }


def is_hidden(content: Content, state: State, key: str) -> bool:
    """A secret map is listed nowhere while it is locked."""
    entry = content.entry(key)
    return key.startswith("map.") and entry.secret and bool(entry.unlock) and key not in state.owned


class Aims:
    """Those of one content. A new source of goals is a few lines here."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self._locked = set(locks(content))
        self._standing = list(_standing(content))
        self._dated = lru_cache(2)(lambda day: list(_dated(content, day)))

    def on(self, day: date, state: State) -> list[Aim]:
        """Those that are met already come too."""
        quests = (
            Aim("quest", f"quest.{name}", f"quest.{name}@{deal}", quest.goal, quest.reward)
            for name, deal in state.quests
            if (quest := self.content.quest.get(name))
        )
        return [*self._standing, *quests, *self._dated(day)]

    def open_on(self, day: date, state: State) -> list[Aim]:
        return [aim for aim in self.on(day, state) if not aim.is_done(state)]

    def can_deal(self, quest: QuestDef, state: State) -> bool:
        goal, locked = quest.goal, self._locked - state.owned
        ready = quest.after is None or f"achievement.{quest.after}" in state.done
        barred = locked.intersection(goal.having) or (goal.of and locked.issuperset(goal.of))
        return quest.dealt and ready and not barred


def _standing(content: Content) -> Iterator[Aim]:
    rules = content.progress
    yield Aim("gift", "", LESSONS, rules.welcome.lessons, rules.welcome.gift)
    yield Aim("gift", "", SIEGE_LESSONS, rules.welcome.siege_lessons, rules.welcome.siege_gift)
    for name, feat in content.achievement.items():
        key, gems = f"achievement.{name}", feat.reward.gems + rules.gems.achievement
        reward = feat.reward.model_copy(update={"gems": gems})
        yield Aim("achievement", key, key, _spelled_out(content, name), reward)
    for key, lock in locks(content).items():
        if lock.goal:
            yield Aim("unlock", key, key, lock.goal, Reward(unlocks=(key,)))


def _dated(content: Content, day: date) -> Iterator[Aim]:
    for name, span in live(content.event, day).items():
        for task in content.event[name].quests:
            quest, counter = content.quest[task], f"event.{name}@{span.first}/{task}"
            yield Aim("event", f"quest.{task}", counter, quest.goal, quest.reward)
    for name, span in live(content.season, day).items():
        season, key = content.season[name], f"season.{name}"
        for step in season.track:
            goal = season.goal.model_copy(update={"count": step.at})
            yield Aim("season", key, f"{key}@{span.first}", goal, step.reward)


def one_a_counter(aims: Collection[Aim]) -> Collection[Aim]:
    return {aim.counter: aim for aim in aims}.values()


def _spelled_out(content: Content, name: str) -> Goal:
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
