"""Reads and writes the profile safely, and keeps changes in memory while the file is unusable."""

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
"""A change may be run again on a later state, so it must depend only on its arguments."""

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
    """The system's message, if there is one."""


class _FileUnusable(Exception):
    pass


class ProfileStore:
    """Each change is one transaction that reads the state again, so two copies of the game can
    share the file."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self.state = ProfileState()
        self.warnings: list[StorageWarning] = []
        self._unsaved: list[Change[object]] = []
        self._in_memory: sqlite3.Connection | None = None
        self._failing = self._restore_failed = False
        self._lock = RLock()
        self._write_thread = ThreadPoolExecutor(1, "profile")
        self._backup_thread = ThreadPoolExecutor(1, "backup")
        self._queued: list[Future[object]] = []
        with suppress(_FileUnusable):
            self.state = self._with_file(ProfileTables.state)

    @property
    def all_saved(self) -> bool:
        """Whether every change has reached the disk."""
        return not self._unsaved

    def write(self, change: Change[T]) -> T:
        self.wait()
        return self._write(change)

    def write_later(self, change: Change[object]) -> None:
        """Queues a change for another thread. Changes are made in the order given."""
        self._queued.append(self._write_thread.submit(self._write, change))

    def read(self, query: Callable[[ProfileTables], list[T]]) -> list[T]:
        """Runs a query: first on the unsaved rows in memory, then on the file."""
        with self._lock:
            rows = query(ProfileTables(self._in_memory)) if self._in_memory else []
            with suppress(_FileUnusable):
                rows += self._with_file(query)
            return rows

    def back_up_later(self) -> None:
        """Starts a backup. It takes longer as the history grows, so `wait` does not wait for it."""
        self._backup_thread.submit(self._back_up)

    def wait(self) -> None:
        """Waits for the changes that `write_later` has queued."""
        while self._queued:
            self._queued.pop(0).result()

    def close(self) -> None:
        self.wait()
        self._write_thread.shutdown()
        self._backup_thread.shutdown(cancel_futures=True)
        self._back_up()
        if self._in_memory:
            self._in_memory.close()
            self._in_memory = None

    def _write(self, change: Change[T]) -> T:
        def with_unsaved(tables: ProfileTables) -> tuple[ProfileState, T]:
            return _apply_changes(tables, self._unsaved, change)

        with self._lock:
            try:
                self.state, result = self._with_file(with_unsaved)
            except _FileUnusable:
                self.state, result = _apply_changes(self._in_memory_tables(), [], change)
                self._unsaved.append(change)
                return result
            if self._in_memory:
                self._in_memory.close()
            self._unsaved, self._in_memory, self._failing = [], None, False
            return result

    def _in_memory_tables(self) -> ProfileTables:
        if not self._in_memory:
            self._in_memory = sqlite3.connect(
                ":memory:", isolation_level=None, check_same_thread=False
            )
            ProfileTables(self._in_memory).migrate()
            ProfileTables(self._in_memory).put_state(self.state)
        return ProfileTables(self._in_memory)

    def _with_file(self, work: Callable[[ProfileTables], T], may_restore: bool = True) -> T:
        """Runs `work` on the file, restoring the backup if needed. Raises `_FileUnusable`.

        It connects each time, since another copy of the game may have replaced the file."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if may_restore and backups.is_missing(self.path):
                raise DamagedFileError
            with closing(
                sqlite3.connect(self.path, timeout=WAIT_SECONDS, isolation_level=None)
            ) as file:
                tables = ProfileTables(file)
                if tables.outdated():
                    with _transaction(tables):
                        tables.migrate()
                return work(tables)
        except NewerFileError:
            self._warn_once(StorageWarning("newer", self.path))
        except (sqlite3.DatabaseError, OSError, UnicodeDecodeError, DamagedFileError) as error:
            if backups.is_damage(error):
                self._restore_failed |= not may_restore
                if self._restore_backup():
                    return self._with_file(work, may_restore=False)
            self._warn_once(StorageWarning("unsaved", self.path, str(error)))
        raise _FileUnusable

    def _restore_backup(self) -> bool:
        """Returns whether to try the file again. If a restored file failed too, further tries would
        only pile up damaged copies."""
        if self._restore_failed:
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
                self._restore_backup()
                self.state = self._with_file(ProfileTables.state)

    def _warn_once(self, warning: StorageWarning) -> None:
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
        result = change(state, tables)
        tables.put_state(state)
    return state, result
