"""The tables of tournaments."""

TABLES = (
    """CREATE TABLE tournaments (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, club TEXT REFERENCES clubs ON DELETE CASCADE,
        opens REAL NOT NULL, closes REAL NOT NULL, attempts INTEGER NOT NULL,
        seed INTEGER NOT NULL, rules TEXT NOT NULL, prizes TEXT NOT NULL,
        finished INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX club_tournaments ON tournaments (club)",
    "CREATE INDEX unfinished_tournaments ON tournaments (closes) WHERE NOT finished",
    """CREATE TABLE entrants (
        tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        player TEXT NOT NULL REFERENCES players ON DELETE CASCADE, UNIQUE (tournament, player)
    )""",
    """CREATE TABLE attempts (
        id TEXT PRIMARY KEY, tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        key TEXT NOT NULL, number INTEGER NOT NULL, started REAL NOT NULL,
        run TEXT UNIQUE REFERENCES runs (id) ON DELETE CASCADE,
        wave INTEGER, cleared_ticks INTEGER, kills INTEGER,
        UNIQUE (tournament, player, key)
    )""",
)
