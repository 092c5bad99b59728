"""What every part of a profile shares: the content, the store and the clock."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar
from uuid import uuid4

from data.content import Content
from game.profile.core.dates import day_of
from game.profile.core.goal_index import GoalIndex
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.store.state import ProfileState
from game.profile.store.store import ProfileStore
from game.profile.store.tables import ProfileTables

T = TypeVar("T")


@dataclass
class ProfileContext:
    goal_index: GoalIndex
    store: ProfileStore
    clock: Callable[[], float]
    session_id: str = field(default_factory=lambda: uuid4().hex[:12])
    """Identifies this launch of the game in the journal, which stores it as `sitting`."""
    notices: list[RewardNotice] = field(default_factory=list)
    """The rewards that the player has not yet been told of."""
    ads_enabled: bool = False
    """While adverts are off, no chest waits."""

    @property
    def content(self) -> Content:
        return self.goal_index.content

    @property
    def state(self) -> ProfileState:
        return self.store.state

    @property
    def today(self) -> date:
        return day_of(self.clock())

    def change(self, action: Callable[[ProfileTransaction], T]) -> T:
        """Runs the action and pays the goals that it completes, in one transaction."""
        result, notices = self.change_returning_notices(action)
        self.notices += notices
        return result

    def change_returning_notices(
        self, action: Callable[[ProfileTransaction], T]
    ) -> tuple[T, list[RewardNotice]]:
        """As `change`, but returns the notices to the caller and does not queue them."""
        goal_index, now = self.goal_index, self.clock()

        def transact(state: ProfileState, tables: ProfileTables) -> tuple[T, list[RewardNotice]]:
            tx = ProfileTransaction(goal_index, state, tables, now, self.session_id)
            result = action(tx)
            tx.pay_completed_goals(now)
            return result, tx.notices

        return self.store.write(transact)

    def log_later(self, what: str, **detail: object) -> None:
        """Adds a line to the journal, without waiting for the disk."""
        now = self.clock()
        self.store.write_later(lambda _, tables: tables.log(now, self.session_id, what, **detail))
