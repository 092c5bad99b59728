"""The tables of who ignores whom, and of what has been reported to the host."""

TABLES = (
    """CREATE TABLE ignored (
        player TEXT REFERENCES players ON DELETE CASCADE,
        other TEXT REFERENCES players ON DELETE CASCADE,
        how TEXT NOT NULL CHECK (how IN ('muted', 'blocked')), PRIMARY KEY (player, other)
    ) WITHOUT ROWID""",
    """CREATE TABLE reports (
        number INTEGER PRIMARY KEY, reporter TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        kind TEXT NOT NULL, subject TEXT NOT NULL, reason TEXT NOT NULL, made REAL NOT NULL,
        author TEXT NOT NULL REFERENCES players ON DELETE CASCADE, text TEXT NOT NULL,
        UNIQUE (reporter, kind, subject)
    )""",
)
