"""The profile's SQL: its tables, migrations and queries."""

import json
import sqlite3
import zlib
from typing import Any

from game.profile.store.state import ProfileState, RunRecord, SavedRun

MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT, crc INTEGER)",
        "CREATE TABLE runs (number INTEGER PRIMARY KEY, id TEXT UNIQUE, record BLOB)",
        "CREATE TABLE replays (run TEXT PRIMARY KEY, kept INTEGER, replay BLOB)",
        "CREATE INDEX passing_replays ON replays (kept)",
        "CREATE TABLE saves (run TEXT PRIMARY KEY, saved BLOB)",
        "CREATE TABLE scores (board TEXT, first INTEGER, second INTEGER, run TEXT,"
        " PRIMARY KEY (board, first, second, run)) WITHOUT ROWID",
        "CREATE TABLE journal (at REAL, sitting TEXT, what TEXT, detail TEXT)",
    ),
    # No table changes. The runs' configs have keys that release 1 refuses, so the new version tells
    # it to leave the file alone.
    (),
]
"""The statements that bring each version to the next. Only ever add to the end."""

RECENT_REPLAYS = 200
"""How many replays are kept, besides those of personal bests and board leaders."""


class NewerFileError(Exception):
    """The file is from a later release."""


class DamagedFileError(Exception):
    """The file opens, but does not hold what was written."""


class ProfileTables:
    """The queries on one connection.

    Rows are fetched before they are parsed: a cursor that an error leaves behind keeps the file
    open, and Windows will not move an open file aside."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.sql = connection.execute
        connection.text_factory = lambda text: text.decode(errors="replace")

    def version(self) -> int:
        version: int = self.sql("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise NewerFileError
        return version

    def outdated(self) -> bool:
        return self.version() < len(MIGRATIONS)

    def migrate(self) -> None:
        """Brings the file up to date. Call it in a transaction, so that it is all or nothing."""
        version = self.version()
        for number, statements in enumerate(MIGRATIONS[version:], version + 1):
            for statement in statements:
                self.sql(statement)
            self.sql(f"PRAGMA user_version = {number}")
        if not version:
            self.put_state(ProfileState())

    def verify(self) -> None:
        """Reads all the stored data. Raises `DamagedFileError` or SQLite's own error."""
        if self.sql("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamagedFileError
        self.state()
        self.journal()
        for blobs in ("record FROM runs", "replay FROM replays", "saved FROM saves"):
            for (blob,) in self.sql(f"SELECT {blobs}"):
                _decompress(blob)

    def state(self) -> ProfileState:
        row = self.sql("SELECT CAST(json AS BLOB), crc FROM state").fetchone()
        if not row or zlib.crc32(row[0] or b"") != row[1]:
            raise DamagedFileError
        return ProfileState.model_validate_json(row[0])

    def put_state(self, state: ProfileState) -> None:
        text = state.model_dump_json()
        self.sql("REPLACE INTO state VALUES (1, ?, ?)", (text, zlib.crc32(text.encode())))

    def record(self, run: str) -> RunRecord | None:
        row = self.sql("SELECT record FROM runs WHERE id = ?", (run,)).fetchone()
        return RunRecord.model_validate_json(_decompress(row[0])) if row else None

    def newest_run_ids(self, limit: int) -> list[str]:
        """The ids of the last runs, the newest first."""
        rows = self.sql("SELECT id FROM runs ORDER BY number DESC LIMIT ?", (limit,))
        return [run for (run,) in rows]

    def records(self) -> list[RunRecord]:
        """Every run, the newest first."""
        rows = self.sql("SELECT record FROM runs ORDER BY number DESC").fetchall()
        return [RunRecord.model_validate_json(_decompress(blob)) for (blob,) in rows]

    def put_record(self, record: RunRecord) -> None:
        self.sql(
            "INSERT INTO runs (id, record) VALUES (?, ?)"
            " ON CONFLICT (id) DO UPDATE SET record = excluded.record",
            (record.id, zlib.compress(record.model_dump_json().encode())),
        )

    def replay(self, run: str) -> bytes | None:
        row = self.sql("SELECT replay FROM replays WHERE run = ?", (run,)).fetchone()
        return _decompress(row[0]) if row else None

    def put_replay(self, run: str, replay: bytes, kept: bool) -> None:
        """Stores a replay. One that is not `kept` is deleted once it is no longer recent."""
        self.sql("REPLACE INTO replays VALUES (?, ?, ?)", (run, kept, zlib.compress(replay)))
        self.sql(
            "DELETE FROM replays WHERE rowid IN"
            " (SELECT rowid FROM replays WHERE kept = 0 ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            (RECENT_REPLAYS,),
        )

    def saves(self) -> list[SavedRun]:
        """Every saved run, the newest first."""
        rows = self.sql("SELECT saved FROM saves ORDER BY rowid DESC").fetchall()
        return [SavedRun.model_validate_json(_decompress(blob)) for (blob,) in rows]

    def put_save(self, saved: SavedRun) -> None:
        blob = zlib.compress(saved.model_dump_json().encode())
        self.sql("REPLACE INTO saves VALUES (?, ?)", (saved.record.id, blob))

    def delete_save(self, run: str) -> None:
        self.sql("DELETE FROM saves WHERE run = ?", (run,))

    def put_score(self, board: str, rank: tuple[int, int], run: str) -> None:
        self.sql("REPLACE INTO scores VALUES (?, ?, ?, ?)", (board, *rank, run))

    def delete_scores(self, run: str) -> None:
        self.sql("DELETE FROM scores WHERE run = ?", (run,))

    def best_runs(self, board: str, limit: int) -> list[RunRecord]:
        query = "SELECT run FROM scores WHERE board = ? ORDER BY first, second LIMIT ?"
        runs = self.sql(query, (board, limit)).fetchall()
        return [record for (run,) in runs if (record := self.record(run))]

    def log(self, at: float, sitting: str, what: str, **detail: object) -> None:
        """Adds a line to the journal, which the export includes."""
        self.sql("INSERT INTO journal VALUES (?, ?, ?, ?)", (at, sitting, what, json.dumps(detail)))

    def journal(self) -> list[dict[str, Any]]:
        rows = self.sql("SELECT * FROM journal ORDER BY rowid").fetchall()
        try:
            return [
                {"at": at, "sitting": sitting, "what": what, **json.loads(detail)}
                for at, sitting, what, detail in rows
            ]
        except (ValueError, TypeError) as error:
            raise DamagedFileError from error


def _decompress(blob: bytes) -> bytes:
    try:
        return zlib.decompress(blob)
    except (zlib.error, TypeError) as error:
        raise DamagedFileError from error
