"""The layout of the database.

Version 1's names are stored, and so stay: a `sheet` is one period of a board, `courses` are the
runs' fingerprints, `consents` are friend requests, and `paydays` say when a board's prizes are due.
"""

from tools.server.store.tables import (
    figures,
    friends,
    guides,
    moderation,
    packs,
    tournaments,
    versus,
)

APPLICATION_ID = int.from_bytes(b"Lant")
"""Tells a server's file from any other SQLite file, such as a profile."""

MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE players (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, code TEXT NOT NULL UNIQUE,
            token_hash BLOB NOT NULL UNIQUE
        )""",
        """CREATE TABLE runs (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, player TEXT NOT NULL,
            digest BLOB NOT NULL, received REAL NOT NULL, challenge TEXT,
            status TEXT NOT NULL DEFAULT 'pending', tries INTEGER NOT NULL DEFAULT 0,
            report TEXT NOT NULL, UNIQUE (player, digest)
        )""",
        "CREATE INDEX queue ON runs (tries, number) WHERE status = 'pending'",
        "CREATE TABLE replays (run INTEGER PRIMARY KEY, replay BLOB NOT NULL)",
        """CREATE TABLE courses (
            run INTEGER PRIMARY KEY, seed INTEGER NOT NULL, hero TEXT NOT NULL, day TEXT NOT NULL,
            kills INTEGER NOT NULL, ticks INTEGER NOT NULL, steps BLOB NOT NULL
        )""",
        "CREATE INDEX starts ON courses (seed, hero)",
        """CREATE TABLE entries (
            sheet TEXT, player TEXT, key BLOB NOT NULL, score INTEGER NOT NULL,
            run TEXT NOT NULL, hero TEXT NOT NULL, ticks INTEGER NOT NULL,
            PRIMARY KEY (sheet, player)
        ) WITHOUT ROWID""",
        "CREATE INDEX standings ON entries (sheet, key)",
        """CREATE TABLE tallies (
            sheet TEXT, depth INTEGER, prefix BLOB, entries INTEGER NOT NULL,
            PRIMARY KEY (sheet, depth, prefix)
        ) WITHOUT ROWID""",
        """CREATE TABLE paydays (
            sheet TEXT, ended REAL, due REAL NOT NULL, paid INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (sheet, ended)
        )""",
        "CREATE INDEX owed ON paydays (due) WHERE NOT paid",
        """CREATE TABLE awards (
            id TEXT PRIMARY KEY, player TEXT NOT NULL, award TEXT NOT NULL,
            claimed INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX winners ON awards (player, claimed)",
        "CREATE TABLE consents (giver TEXT, taker TEXT, PRIMARY KEY (giver, taker)) WITHOUT ROWID",
        "CREATE INDEX consents_taken ON consents (taker)",
        """CREATE TABLE challenges (
            id TEXT PRIMARY KEY, sender TEXT NOT NULL, friend TEXT NOT NULL, sent REAL NOT NULL,
            run TEXT NOT NULL, answer TEXT, UNIQUE (run, friend)
        )""",
        "CREATE INDEX challenges_sent ON challenges (sender)",
        "CREATE INDEX challenges_received ON challenges (friend)",
        """CREATE TABLE clubs (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, code TEXT NOT NULL UNIQUE, owner TEXT NOT NULL
        )""",
        """CREATE TABLE members (
            number INTEGER PRIMARY KEY, player TEXT NOT NULL UNIQUE,
            club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE
        )""",
        "CREATE INDEX rolls ON members (club)",
        """CREATE TABLE bans (
            club TEXT REFERENCES clubs ON DELETE CASCADE, player TEXT, PRIMARY KEY (club, player)
        )""",
        """CREATE TABLE messages (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
            club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
            author TEXT NOT NULL, text TEXT NOT NULL, posted REAL NOT NULL
        )""",
        "CREATE INDEX walls ON messages (club)",
    ),
    (
        "ALTER TABLE runs ADD COLUMN rules INTEGER NOT NULL DEFAULT 1",
        *tournaments.TABLES,
        *guides.TABLES,
        *figures.TABLES,
        *moderation.TABLES,
        *friends.TABLES,
        *packs.TABLES,
        *versus.TABLES,
    ),
]
"""The statements that bring each version to the next. Only ever add to the end."""
