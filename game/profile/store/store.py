"""Keeps the file whole, and keeps the game going when it cannot be written."""

import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Literal, NamedTuple, TypeVar

from game.profile.store import backups
from game.profile.store.state import ProfileState
from game.profile.store.tables import DamagedFileError, NewerFileError, ProfileTables

T = TypeVar("T")
Change = Callable[[ProfileState, ProfileTables], T]
"""It may be run again on a later state, so it must decide from its arguments alone."""

FILE = "profile.sqlite"
WAIT_SECONDS = 10


class StorageWarning(NamedTuple):
    """Something to tell the player.

    `unsaved`: the disk is full or read-only; progress is held, and written when it can be.
    `newer`: the file is a later release's, and is left alone; nothing is saved.
    `restored`, `reset`: a damaged file was moved to `path`; the backup, or a new file, is in use.
    """

    kind: Literal["unsaved", "newer", "restored", "reset"]
    path: Path
    cause: str = ""


class _FileUnusable(Exception):
    pass


class ProfileStore:
    """Each change is one transaction on the state as the file has it then, so copies can share."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self.state = ProfileState()
        self.warnings: list[StorageWarning] = []
        self._unsaved: list[Change[object]] = []
        self._spare: sqlite3.Connection | None = None
        self._failing = self._past_mending = False
        self._lock = RLock()
        self._worker = ThreadPoolExecutor(1, "profile")
        self._copier = ThreadPoolExecutor(1, "backup")
        self._queued: list[Future[object]] = []
        with suppress(_FileUnusable):
            self.state = self._on_file(ProfileTables.state)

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

    def read(self, query: Callable[[ProfileTables], list[T]]) -> list[T]:
        """The rows that are held unsaved, then those of the file."""
        with self._lock:
            rows = query(ProfileTables(self._spare)) if self._spare else []
            with suppress(_FileUnusable):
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
        def with_unsaved(tables: ProfileTables) -> tuple[ProfileState, T]:
            return _apply_changes(tables, self._unsaved, change)

        with self._lock:
            try:
                self.state, outcome = self._on_file(with_unsaved)
            except _FileUnusable:
                self.state, outcome = _apply_changes(self._stand_in(), [], change)
                self._unsaved.append(change)
                return outcome
            if self._spare:
                self._spare.close()
            self._unsaved, self._spare, self._failing = [], None, False
            return outcome

    def _stand_in(self) -> ProfileTables:
        if not self._spare:
            self._spare = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            ProfileTables(self._spare).migrate()
            ProfileTables(self._spare).put_state(self.state)
        return ProfileTables(self._spare)

    def _on_file(self, work: Callable[[ProfileTables], T], mend: bool = True) -> T:
        """Connects afresh each time, since another copy of the game may have replaced the file."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if mend and backups.is_missing(self.path):
                raise DamagedFileError
            with closing(sqlite3.connect(self.path, WAIT_SECONDS, isolation_level=None)) as file:
                tables = ProfileTables(file)
                if tables.outdated():
                    with _transaction(tables):
                        tables.migrate()
                return work(tables)
        except NewerFileError:
            self._fail(StorageWarning("newer", self.path))
        except (sqlite3.DatabaseError, OSError, UnicodeDecodeError, DamagedFileError) as error:
            if backups.is_damage(error):
                self._past_mending |= not mend
                if self._mend():
                    return self._on_file(work, mend=False)
            self._fail(StorageWarning("unsaved", self.path, str(error)))
        raise _FileUnusable

    def _mend(self) -> bool:
        """Once the backup has failed as well, more tries would only heap up copies of it."""
        if self._past_mending:
            return False
        try:
            aside, restored = backups.restore(self.path)
        except OSError:
            return False
        self.warnings.append(StorageWarning("restored" if restored else "reset", aside))
        return True

    def _back_up(self) -> None:
        if not self._failing and not backups.back_up(self.path):
            with self._lock, suppress(_FileUnusable):
                self._mend()
                self.state = self._on_file(ProfileTables.state)

    def _fail(self, warning: StorageWarning) -> None:
        if not self._failing:
            self.warnings.append(warning)
        self._failing = True


@contextmanager
def _transaction(tables: ProfileTables) -> Iterator[None]:
    tables.sql("BEGIN IMMEDIATE")
    try:
        yield
        tables.sql("COMMIT")
    except BaseException:
        with suppress(sqlite3.Error):
            tables.sql("ROLLBACK")
        raise


def _apply_changes(
    tables: ProfileTables, earlier: list[Change[object]], change: Change[T]
) -> tuple[ProfileState, T]:
    with _transaction(tables):
        state = tables.state()
        for unsaved in earlier:
            unsaved(state, tables)
        outcome = change(state, tables)
        tables.put_state(state)
    return state, outcome
