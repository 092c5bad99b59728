"""Keeps the file whole, and keeps the game going when it cannot be written."""

import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Literal, NamedTuple, TypeVar

from game.profile.store import backups
from game.profile.store.state import State
from game.profile.store.tables import Damaged, Newer, Tables

T = TypeVar("T")
Change = Callable[[State, Tables], T]
"""It may be run again on a later state, so it must decide from its arguments alone."""

FILE = "profile.sqlite"
WAIT_SECONDS = 10


class Trouble(NamedTuple):
    """Something to tell the player.

    `unsaved`: the disk is full or read-only; progress is held, and written when it can be.
    `newer`: the file is a later release's, and is left alone; nothing is saved.
    `restored`, `reset`: a damaged file was moved to `path`; the backup, or a new file, is in use.
    """

    kind: Literal["unsaved", "newer", "restored", "reset"]
    path: Path
    cause: str = ""


class _Unusable(Exception):
    pass


class Store:
    """Each change is one transaction on the state as the file has it then, so copies can share."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self.state = State()
        self.troubles: list[Trouble] = []
        self._unsaved: list[Change[object]] = []
        self._spare: sqlite3.Connection | None = None
        self._failing = self._past_mending = False
        self._lock = RLock()
        self._worker = ThreadPoolExecutor(1, "profile")
        self._copier = ThreadPoolExecutor(1, "backup")
        self._queued: list[Future[object]] = []
        with suppress(_Unusable):
            self.state = self._on_file(Tables.state)

    @property
    def all_saved(self) -> bool:
        """No change is held for want of a disk."""
        return not self._unsaved

    def write(self, change: Change[T]) -> T:
        self.wait()
        return self._write(change)

    def write_later(self, change: Change[object]) -> None:
        """Returns at once. Changes are made in the order given."""
        self._queued.append(self._worker.submit(self._write, change))

    def read(self, query: Callable[[Tables], list[T]]) -> list[T]:
        """The rows that are held unsaved, then those of the file."""
        with self._lock:
            rows = query(Tables(self._spare)) if self._spare else []
            with suppress(_Unusable):
                rows += self._on_file(query)
            return rows

    def back_up_later(self) -> None:
        """It takes longer as the history grows, so `wait` does not wait for it."""
        self._copier.submit(self._back_up)

    def wait(self) -> None:
        while self._queued:
            self._queued.pop(0).result()

    def close(self) -> None:
        self.wait()
        self._worker.shutdown()
        self._copier.shutdown(cancel_futures=True)
        self._back_up()
        if self._spare:
            self._spare.close()
            self._spare = None

    def _write(self, change: Change[T]) -> T:
        def with_unsaved(tables: Tables) -> tuple[State, T]:
            return _changed(tables, self._unsaved, change)

        with self._lock:
            try:
                self.state, outcome = self._on_file(with_unsaved)
            except _Unusable:
                self.state, outcome = _changed(self._stand_in(), [], change)
                self._unsaved.append(change)
                return outcome
            if self._spare:
                self._spare.close()
            self._unsaved, self._spare, self._failing = [], None, False
            return outcome

    def _stand_in(self) -> Tables:
        if not self._spare:
            self._spare = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            Tables(self._spare).migrate()
            Tables(self._spare).put_state(self.state)
        return Tables(self._spare)

    def _on_file(self, work: Callable[[Tables], T], mend: bool = True) -> T:
        """Connects afresh each time, since another copy of the game may have replaced the file."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if mend and backups.is_lost(self.path):
                raise Damaged
            with closing(sqlite3.connect(self.path, WAIT_SECONDS, isolation_level=None)) as file:
                tables = Tables(file)
                if tables.outdated():
                    with _transaction(tables):
                        tables.migrate()
                return work(tables)
        except Newer:
            self._fail(Trouble("newer", self.path))
        except (sqlite3.DatabaseError, OSError, UnicodeDecodeError, Damaged) as error:
            if backups.is_damage(error):
                self._past_mending |= not mend
                if self._mend():
                    return self._on_file(work, mend=False)
            self._fail(Trouble("unsaved", self.path, str(error)))
        raise _Unusable

    def _mend(self) -> bool:
        """Once the backup has failed as well, more tries would only heap up copies of it."""
        if self._past_mending:
            return False
        try:
            aside, restored = backups.restore(self.path)
        except OSError:
            return False
        self.troubles.append(Trouble("restored" if restored else "reset", aside))
        return True

    def _back_up(self) -> None:
        if not self._failing and not backups.back_up(self.path):
            with self._lock, suppress(_Unusable):
                self._mend()
                self.state = self._on_file(Tables.state)

    def _fail(self, trouble: Trouble) -> None:
        if not self._failing:
            self.troubles.append(trouble)
        self._failing = True


@contextmanager
def _transaction(tables: Tables) -> Iterator[None]:
    tables.sql("BEGIN IMMEDIATE")
    try:
        yield
        tables.sql("COMMIT")
    except BaseException:
        with suppress(sqlite3.Error):
            tables.sql("ROLLBACK")
        raise


def _changed(tables: Tables, earlier: list[Change[object]], change: Change[T]) -> tuple[State, T]:
    with _transaction(tables):
        state = tables.state()
        for unsaved in earlier:
            unsaved(state, tables)
        outcome = change(state, tables)
        tables.put_state(state)
    return state, outcome
