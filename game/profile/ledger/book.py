"""What every part of a profile shares: the content, the store and the clock."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar
from uuid import uuid4

from data.content import Content
from game.profile.ledger.aims import Aims
from game.profile.ledger.ledger import Ledger, News
from game.profile.store.state import State
from game.profile.store.store import Store
from game.profile.store.tables import Tables

T = TypeVar("T")


@dataclass
class Book:
    aims: Aims
    store: Store
    clock: Callable[[], float]
    sitting: str = field(default_factory=lambda: uuid4().hex[:12])
    news: list[News] = field(default_factory=list)

    @property
    def content(self) -> Content:
        return self.aims.content

    @property
    def state(self) -> State:
        return self.store.state

    def change(self, entry: Callable[[Ledger], T]) -> T:
        """Makes the entry, and pays what it completes, in one transaction."""
        outcome, news = self.change_quietly(entry)
        self.news += news
        return outcome

    def change_quietly(self, entry: Callable[[Ledger], T]) -> tuple[T, list[News]]:
        aims, now = self.aims, self.clock()

        def whole(state: State, tables: Tables) -> tuple[T, list[News]]:
            ledger = Ledger(aims, state, tables, now, self.sitting)
            outcome = entry(ledger)
            ledger.settle(now)
            return outcome, ledger.news

        return self.store.write(whole)

    def note_later(self, what: str, **detail: object) -> None:
        now = self.clock()
        self.store.write_later(lambda _, tables: tables.note(now, self.sitting, what, **detail))
