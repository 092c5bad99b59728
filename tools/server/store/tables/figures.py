"""The tables of figures: who agreed, what they sent, the host's splits, and the host's key."""

TABLES = (
    """CREATE TABLE volunteers (
        player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        alias TEXT NOT NULL, agreed INTEGER NOT NULL
    )""",
    """CREATE TABLE splits (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, a TEXT, b TEXT, started REAL NOT NULL, ended REAL
    )""",
    """CREATE TABLE split_sides (
        split TEXT REFERENCES splits ON DELETE CASCADE,
        player TEXT REFERENCES players ON DELETE CASCADE,
        side TEXT NOT NULL, PRIMARY KEY (split, player)
    ) WITHOUT ROWID""",
    """CREATE TABLE figures (
        number INTEGER PRIMARY KEY, player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        id TEXT NOT NULL, side TEXT, summary TEXT NOT NULL, UNIQUE (player, id)
    )""",
    "CREATE TABLE figure_keys (key_hash BLOB PRIMARY KEY)",
)
