"""Opens, migrates and backs up the database. Reads never wait for a write, and a write is on disk
before it returns."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from game.online.text import random_code
from tools.server.store.schema import APPLICATION_ID, MIGRATIONS

WAIT_SECONDS = 20


class UnusableDatabaseError(Exception):
    """The file cannot be used as the server's database. It is left unchanged."""


class SqlConnection(sqlite3.Connection):
    def row(self, query: str, *values: object) -> Any:
        """The first row, or None."""
        return self.execute(query, values).fetchone()

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = self.row(query, *values)
        return row[0] if row else None

    def change(self, statement: str, *values: object) -> int:
        """Runs a statement, and returns the number of rows changed."""
        return self.execute(statement, values).rowcount


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._idle: list[SqlConnection] = []
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with self.write() as sql:
                version = _version(sql, path)
                for number, statements in enumerate(MIGRATIONS[version:], version + 1):
                    for statement in (*statements, f"PRAGMA user_version = {number}"):
                        sql.execute(statement)
            sql.execute("PRAGMA journal_mode = WAL")
        except sqlite3.Error as error:
            raise UnusableDatabaseError(f"{path}: {error}") from None

    def read(self) -> AbstractContextManager[SqlConnection]:
        return self._transaction("BEGIN")

    def write(self) -> AbstractContextManager[SqlConnection]:
        return self._transaction("BEGIN IMMEDIATE")

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[SqlConnection]:
        try:
            sql = self._idle.pop()
        except IndexError:
            sql = _connect(self.path)
        try:
            with sql:
                sql.execute(begin)
                yield sql
        finally:
            self._idle.append(sql)


def back_up(path: Path, copy: Path) -> None:
    """Writes a consistent copy of the database, even while a server is using it."""
    if not path.is_file():
        raise UnusableDatabaseError(f"{path}: there is no such database")
    if copy.exists():
        raise UnusableDatabaseError(f"{copy} exists already")
    if not copy.parent.is_dir():
        raise UnusableDatabaseError(f"{copy.parent}: there is no such folder")
    partial = copy.with_name(f"{copy.name}.{new_id()}.part")
    try:
        with closing(_connect(path)) as sql:
            _version(sql, path)
            sql.change("VACUUM INTO ?", str(partial))
        partial.rename(copy)
    except sqlite3.Error as error:
        raise UnusableDatabaseError(f"cannot copy {path} to {copy}: {error}") from None
    finally:
        partial.unlink(missing_ok=True)


def new_id() -> str:
    return secrets.token_hex(8)


def new_code(sql: SqlConnection) -> str:
    """A friend or club code that is short enough to read out, and not yet in use."""
    while True:
        code = f"{random_code(4)}-{random_code(4)}"
        taken = "SELECT 1 FROM players WHERE code = ? UNION SELECT 1 FROM clubs WHERE code = ?"
        if not sql.row(taken, code, code):
            return code


def _connect(path: Path) -> SqlConnection:
    sql = sqlite3.connect(
        path,
        timeout=WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        factory=SqlConnection,
    )
    sql.execute("PRAGMA foreign_keys = ON")
    sql.execute("PRAGMA synchronous = FULL")
    return sql


def _version(sql: SqlConnection, path: Path) -> int:
    if sql.value("PRAGMA application_id") != APPLICATION_ID and sql.row(
        "SELECT 1 FROM sqlite_master"
    ):
        raise UnusableDatabaseError(f"{path} is not a score server's database")
    version: int = sql.value("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise UnusableDatabaseError(f"{path} is from a later release")
    return version
