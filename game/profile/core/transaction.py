"""One change to a profile: it counts what happened, and pays whatever that completes."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from data.content import Content
from data.schema.progress.goals import GoalEvent, Reward
from game.profile.core.dates import day_of
from game.profile.core.goals import (
    WEARABLE,
    ActiveGoal,
    CountedEvent,
    GoalContext,
    GoalIndex,
    GoalSource,
    one_per_counter,
)
from game.profile.store.state import ProfileState
from game.profile.store.tables import ProfileTables

RewardSource = GoalSource | Literal["day", "bank", "chest", "board", "spot", "share", "overflow"]


class RewardNotice(NamedTuple):
    """Something earned. `key` is the entry to name, as `KIND.ID`, or "" if there is none."""

    cause: RewardSource
    key: str
    reward: Reward


@dataclass
class ProfileTransaction:
    aims: GoalIndex
    state: ProfileState
    tables: ProfileTables
    now: float
    sitting: str
    notices: list[RewardNotice] = field(default_factory=list)

    @property
    def content(self) -> Content:
        return self.aims.content

    def once(self, receipt: str) -> bool:
        """True the first time only."""
        fresh = receipt not in self.state.done
        self.state.done.setdefault(receipt, self.now)
        return fresh

    def note(self, what: str, **detail: object) -> None:
        self.tables.note(self.now, self.sitting, what, **detail)

    def pay(self, cause: RewardSource, key: str, reward: Reward) -> None:
        fresh = tuple(item for item in reward.unlocks if item not in self.state.owned)
        spares = sum(i.partition(".")[0] in WEARABLE for i in reward.unlocks if i not in fresh)
        gems = reward.gems + spares * self.content.progress.gems.duplicate
        self.state.gems += gems
        self.state.gold += reward.gold
        self.notices.append(
            RewardNotice(cause, key, Reward(gems=gems, gold=reward.gold, unlocks=fresh))
        )
        if reward.gold:
            self.happen(CountedEvent("bank", amount=reward.gold))
        for item in fresh:
            self.open(item)

    def open(self, key: str) -> None:
        self.state.owned.add(key)
        self.note("unlock", key=key)
        self.happen(entry_event("unlock", key))

    def meet(self, keys: set[str]) -> None:
        """Fills their pages of the codex."""
        self.happen(*(entry_event("discover", key) for key in keys - self.state.met))
        self.state.met |= keys

    def happen(self, *facts: CountedEvent) -> None:
        for aim in one_per_counter(self.open_aims(self.now)):
            for fact in facts:
                aim.tally(fact, GoalContext(), self.state.counts)

    def recount(self) -> None:
        """What happens only once counts toward a goal that a pack or a release has added since."""
        state = self.state
        feats = (key for key in state.done if key.startswith("achievement."))
        past = {"achievement": list(feats), "unlock": state.owned, "discover": state.met}
        for aim in self.open_aims(self.now):
            if aim.purpose in ("achievement", "unlock") and aim.goal.on in past:
                state.counts.amounts.pop(aim.counter, None)
                for key in past[aim.goal.on]:
                    aim.tally(entry_event(aim.goal.on, key), GoalContext(), state.counts)

    def open_aims(self, at: float) -> list[ActiveGoal]:
        return self.aims.open_on(day_of(at), self.state)

    def pay_completed_goals(self, at: float) -> None:
        """Pays each goal that is met. One may complete another, but a quest just dealt waits."""
        while met := [aim for aim in self.open_aims(at) if self._is_met(aim)]:
            for aim in met:
                self._complete(aim)
        self._deal_quests()

    def _is_met(self, aim: ActiveGoal) -> bool:
        return aim.progress(self.state.counts) >= aim.target > 0

    def _deal_quests(self) -> None:
        """Those just finished come last."""
        in_hand = [name for name, _ in self.state.quests if name in self.content.quest]
        pool = [
            name
            for name, quest in self.content.quest.items()
            if self.aims.can_deal(quest, self.state)
        ]
        finished = [
            notices.key.partition(".")[2] for notices in self.notices if notices.cause == "quest"
        ]
        Random(self.state.quests_dealt).shuffle(pool)
        fresh = sorted((name for name in pool if name not in in_hand), key=finished.__contains__)
        for name in fresh[: max(0, self.content.progress.welcome.quests - len(in_hand))]:
            self.state.quests_dealt += 1
            self.state.quests.append((name, self.state.quests_dealt))

    def _complete(self, aim: ActiveGoal) -> None:
        state = self.state
        if aim.purpose == "quest":
            state.quests = [(n, d) for n, d in state.quests if f"quest.{n}@{d}" != aim.counter]
            state.counts.amounts.pop(aim.counter, None)
            state.counts.subjects.pop(aim.counter, None)
        else:
            self.once(aim.receipt)
        self.pay(aim.purpose, aim.key, aim.reward)
        if aim.purpose == "achievement":
            self.happen(entry_event("achievement", aim.key))
        elif aim.purpose in ("quest", "event"):
            self.happen(CountedEvent("quest", aim.key))


def entry_event(on: GoalEvent, key: str) -> CountedEvent:
    return CountedEvent(on, key, tags=(key.partition(".")[0],))
