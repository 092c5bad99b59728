"""One atomic change to a profile: it counts events, pays rewards and completes goals."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from data.content import Content
from data.schema.progress.goals import GoalEvent, Reward
from game.profile.core.dates import day_of
from game.profile.core.goal_index import GoalIndex
from game.profile.core.goals import (
    ActiveGoal,
    CountedEvent,
    GoalContext,
    GoalSource,
    one_per_counter,
)
from game.profile.core.unlocks import WEARABLE
from game.profile.store.state import ProfileState
from game.profile.store.tables import ProfileTables

RewardSource = (
    GoalSource
    | Literal["day", "bank", "chest", "spot", "share", "overflow", "mark"]
    | Literal["board", "tournament", "club"]
)


class RewardNotice(NamedTuple):
    """A reward to tell the player of. `key` is the entry that gave it, as `KIND.ID`, or ""."""

    cause: RewardSource
    key: str
    reward: Reward


@dataclass
class ProfileTransaction:
    goal_index: GoalIndex
    state: ProfileState
    tables: ProfileTables
    now: float
    session_id: str
    notices: list[RewardNotice] = field(default_factory=list)

    @property
    def content(self) -> Content:
        return self.goal_index.content

    def claim_once(self, receipt: str) -> bool:
        """Records that something is done, and returns whether this is the first time."""
        if receipt in self.state.done:
            return False
        self.state.done[receipt] = self.now
        return True

    def log(self, what: str, **detail: object) -> None:
        """Adds a line to the journal."""
        self.tables.log(self.now, self.session_id, what, **detail)

    def pay(self, cause: RewardSource, key: str, reward: Reward) -> None:
        """Gives a reward, and adds a notice of it. A cosmetic that is already owned pays gems."""
        new = tuple(item for item in reward.unlocks if item not in self.state.owned)
        duplicate_kinds = [item.partition(".")[0] for item in reward.unlocks if item not in new]
        duplicates = sum(kind in WEARABLE for kind in duplicate_kinds)
        gems = reward.gems + duplicates * self.content.progress.gems.duplicate
        self.state.gems += gems
        self.state.gold += reward.gold
        paid = Reward(gems=gems, gold=reward.gold, unlocks=new)
        self.notices.append(RewardNotice(cause, key, paid))
        if reward.gold:
            self.count(CountedEvent("bank", amount=reward.gold))
        for item in new:
            self.unlock(item)

    def unlock(self, key: str) -> None:
        self.state.owned.add(key)
        self.log("unlock", key=key)
        self.count(entry_event("unlock", key))

    def restore(self, building: str, step: int) -> None:
        """Marks a building's step as restored. What it opens follows with the completed goals."""
        self.state.restored[building] = step
        self.log("restore", key=f"building.{building}", step=step)
        self.count(CountedEvent("restore", f"building.{building}", step))

    def discover(self, keys: set[str]) -> None:
        """Marks entries as met in the codex."""
        self.count(*(entry_event("discover", key) for key in keys - self.state.met))
        self.state.met |= keys

    def count(self, *events: CountedEvent) -> None:
        """Counts events that happened outside a run toward every unfinished goal."""
        for active in one_per_counter(self.unfinished_goals(self.now)):
            for event in events:
                active.add_event(event, GoalContext(), self.state.counts)

    def recount_one_time_events(self) -> None:
        """Counts past achievements, unlocks, discoveries, rescues and steps again. They cannot
        recur, so a goal that a pack or release added later would otherwise never see them."""
        past, counts = _one_time_events(self.state), self.state.counts
        for active in self.unfinished_goals(self.now):
            if active.source in ("achievement", "unlock") and active.definition.on in past:
                counts.amounts.pop(active.counter, None)
                for event in past[active.definition.on]:
                    active.add_event(event, GoalContext(), counts)

    def unfinished_goals(self, at: float) -> list[ActiveGoal]:
        return self.goal_index.unfinished_for_day(day_of(at), self.state)

    def pay_completed_goals(self, at: float) -> None:
        """Unlocks what restored steps open. Pays each goal that is met, and each that this
        completes in turn, then deals new quests."""
        for key in self.goal_index.opened_by_steps(self.state):
            self.pay("unlock", key, Reward(unlocks=(key,)))
        while met := [active for active in self.unfinished_goals(at) if self._is_met(active)]:
            for active in met:
                self.complete(active)
        self._deal_quests()

    def _is_met(self, active: ActiveGoal) -> bool:
        reached = active.progress(self.state.counts) >= active.target > 0
        return reached and not self.goal_index.waits(active.key, self.state)

    def _deal_quests(self) -> None:
        """Fills the free quest slots. A quest that was just finished is the last choice."""
        state, quests = self.state, self.content.quest
        held = [name for name, _ in state.quests if name in quests]
        pool = [name for name, quest in quests.items() if self.goal_index.can_deal(quest, state)]
        Random(state.quests_dealt).shuffle(pool)
        finished = {notice.key for notice in self.notices if notice.cause == "quest"}
        pool.sort(key=lambda name: f"quest.{name}" in finished)
        free_slots = max(0, self.content.progress.welcome.quests - len(held))
        for name in [name for name in pool if name not in held][:free_slots]:
            state.quests_dealt += 1
            state.quests.append((name, state.quests_dealt))

    def complete(self, active: ActiveGoal) -> None:
        """Pays a goal, and marks it as done."""
        state = self.state
        if active.source == "quest":
            state.quests = [
                (name, deal)
                for name, deal in state.quests
                if f"quest.{name}@{deal}" != active.counter
            ]
            state.counts.amounts.pop(active.counter, None)
            state.counts.subjects.pop(active.counter, None)
        else:
            self.claim_once(active.receipt)
        self.pay(active.source, active.key, active.reward)
        if active.source == "achievement":
            self.count(entry_event("achievement", active.key))
        elif active.source in ("quest", "event"):
            self.count(CountedEvent("quest", active.key))


def entry_event(on: GoalEvent, key: str) -> CountedEvent:
    """An event about one entry, tagged with the entry's kind."""
    return CountedEvent(on, key, tags=(key.partition(".")[0],))


def _one_time_events(state: ProfileState) -> dict[GoalEvent, list[CountedEvent]]:
    keys: dict[GoalEvent, Iterable[str]] = {
        "achievement": (key for key in state.done if key.startswith("achievement.")),
        "rescue": (key for key in state.owned if key.startswith("resident.")),
        "unlock": state.owned,
        "discover": state.met,
    }
    events = {on: [entry_event(on, key) for key in subjects] for on, subjects in keys.items()}
    events["restore"] = [
        CountedEvent("restore", f"building.{name}", step + 1)
        for name, steps in state.restored.items()
        for step in range(steps)
    ]
    return events
