"""The client's SQLite file: its accounts, and the outbox of runs to send. Each change is one
transaction, so two copies of the game can share it."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from game.online.errors import ApiError, ErrorCause

FILE = "online.sqlite"
KEPT_VERDICTS = 500
"""How many finished uploads stay listed."""
MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE accounts (address TEXT PRIMARY KEY, id TEXT NOT NULL, name TEXT NOT NULL,"
        " token TEXT NOT NULL, chosen INTEGER NOT NULL)",
        "CREATE TABLE outbox (address TEXT, key TEXT, state TEXT NOT NULL, cause TEXT, run TEXT,"
        " challenge TEXT, replay BLOB, PRIMARY KEY (address, key))",
    ),
    (
        "ALTER TABLE outbox ADD COLUMN attempt TEXT",
        "CREATE TABLE figure_consent (account TEXT PRIMARY KEY, since REAL NOT NULL,"
        " last_run TEXT)",
    ),
]
"""The statements that bring each version to the next. Only ever add to the end."""


class Account(NamedTuple):
    address: str
    id: str
    name: str
    token: str

    def __repr__(self) -> str:
        return f"Account({self.name!r} at {self.address})"


class PendingUpload(NamedTuple):
    """A run in the outbox."""

    key: str
    state: Literal["waiting", "pending", "verified", "rejected"]
    """`waiting` until it is sent, then `pending` until the server has verified it."""
    cause: ErrorCause | None = None
    """Why it was rejected, or why it still waits."""
    run: str | None = None
    """Its id on the server, once it has been sent."""
    challenge: str | None = None
    """The id of the challenge that it answers."""
    attempt: str | None = None
    """The id of the tournament's attempt that it is the run of."""

    @property
    def finished(self) -> bool:
        return self.state in ("verified", "rejected")


class ClientStore:
    """Every method raises `ApiError` if the file cannot be used, and leaves the file unchanged."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE

    def account(self, address: str | None = None) -> Account | None:
        """The account at this address or, with no address, the current one."""
        if not self.path.exists():
            return None
        with self.open() as file:
            row = file.execute(
                "SELECT address, id, name, token FROM accounts WHERE coalesce(address = ?, chosen)",
                [address],
            ).fetchone()
        return Account(*row) if row else None

    def set_current_account(self, account: Account | None) -> None:
        """Stores the account as the one in use. Others are kept, in case the player goes back."""
        if not (account or self.path.exists()):
            return
        with self.open() as file:
            file.execute("UPDATE accounts SET chosen = 0")
            # What is played while away from a server must not be sent on the player's return.
            kept = account.id if account else None
            file.execute("DELETE FROM figure_consent WHERE account IS NOT ?", [kept])
            if account:
                file.execute("REPLACE INTO accounts VALUES (?, ?, ?, ?, 1)", account)

    def uploads(self, address: str) -> list[PendingUpload]:
        """The outbox for this server, the oldest first."""
        with self.open() as file:
            rows = file.execute(
                "SELECT key, state, cause, run, challenge, attempt FROM outbox WHERE address = ?"
                " ORDER BY rowid",
                [address],
            )
            return [PendingUpload(*row) for row in rows]

    def add_upload(self, address: str, upload: PendingUpload, replay: bytes) -> None:
        with self.open() as file:
            file.execute(
                "INSERT OR IGNORE INTO outbox (address, key, state, cause, run, challenge, attempt,"
                " replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [address, *upload, zlib.compress(replay)],
            )

    def replay(self, address: str, key: str) -> bytes | None:
        """An upload's replay, or None once the upload is finished."""
        with self.open() as file:
            row = file.execute(
                "SELECT replay FROM outbox WHERE address = ? AND key = ?", [address, key]
            ).fetchone()
        try:
            return zlib.decompress(row[0]) if row and row[0] else None
        except zlib.error:
            raise ApiError("damaged", "the stored replay is damaged") from None

    def update_upload(self, address: str, upload: PendingUpload) -> None:
        """Stores an upload's new state. A finished upload never changes again, and drops its
        replay."""
        with self.open() as file:
            file.execute(
                "UPDATE outbox SET state = ?, cause = ?, run = ?, replay = iif(?, NULL, replay)"
                " WHERE address = ? AND key = ? AND replay IS NOT NULL",
                [upload.state, upload.cause, upload.run, upload.finished, address, upload.key],
            )
            file.execute(
                "DELETE FROM outbox WHERE rowid IN (SELECT rowid FROM outbox WHERE replay IS NULL"
                " ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                [KEPT_VERDICTS],
            )

    @contextmanager
    def open(self) -> Iterator[sqlite3.Connection]:
        """The file, made or migrated if need be, in one transaction."""
        try:
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(0o600)
            with closing(sqlite3.connect(self.path, timeout=10, isolation_level=None)) as file:
                file.execute("BEGIN IMMEDIATE")
                (version,) = file.execute("PRAGMA user_version").fetchone()
                if version > len(MIGRATIONS):
                    raise ApiError("storage", f"{self.path} is from a later release")
                for number, statements in enumerate(MIGRATIONS[version:], version + 1):
                    for statement in (*statements, f"PRAGMA user_version = {number}"):
                        file.execute(statement)
                yield file
                file.execute("COMMIT")
        except (sqlite3.Error, OSError) as error:
            raise ApiError("storage", f"{self.path}: {error}") from None
