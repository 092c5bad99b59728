"""What every part of a profile shares: the content, the store and the clock."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar
from uuid import uuid4

from data.content import Content
from game.profile.core.goals import GoalIndex
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.store.state import ProfileState
from game.profile.store.store import ProfileStore
from game.profile.store.tables import ProfileTables

T = TypeVar("T")


@dataclass
class ProfileContext:
    aims: GoalIndex
    store: ProfileStore
    clock: Callable[[], float]
    sitting: str = field(default_factory=lambda: uuid4().hex[:12])
    notices: list[RewardNotice] = field(default_factory=list)

    @property
    def content(self) -> Content:
        return self.aims.content

    @property
    def state(self) -> ProfileState:
        return self.store.state

    def change(self, entry: Callable[[ProfileTransaction], T]) -> T:
        """Makes the entry, and pays what it completes, in one transaction."""
        outcome, notices = self.change_returning_notices(entry)
        self.notices += notices
        return outcome

    def change_returning_notices(
        self, entry: Callable[[ProfileTransaction], T]
    ) -> tuple[T, list[RewardNotice]]:
        aims, now = self.aims, self.clock()

        def whole(state: ProfileState, tables: ProfileTables) -> tuple[T, list[RewardNotice]]:
            tx = ProfileTransaction(aims, state, tables, now, self.sitting)
            outcome = entry(tx)
            tx.pay_completed_goals(now)
            return outcome, tx.notices

        return self.store.write(whole)

    def note_later(self, what: str, **detail: object) -> None:
        now = self.clock()
        self.store.write_later(lambda _, tables: tables.note(now, self.sitting, what, **detail))
