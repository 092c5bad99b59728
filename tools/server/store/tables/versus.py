"""The tables of rated matches of versus, and of ratings."""

TABLES = (
    # `deaths` counts the workers that died on it. `play` is dropped once it is judged.
    """CREATE TABLE matches (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, ended REAL NOT NULL,
        status TEXT NOT NULL DEFAULT 'pending', reason TEXT, deaths INTEGER NOT NULL DEFAULT 0,
        play BLOB
    )""",
    "CREATE INDEX pending_matches ON matches (number) WHERE status = 'pending'",
    """CREATE TABLE match_seats (
        match INTEGER REFERENCES matches ON DELETE CASCADE, seat INTEGER,
        player TEXT NOT NULL REFERENCES players ON DELETE CASCADE, hero TEXT NOT NULL,
        ticks INTEGER NOT NULL, place INTEGER NOT NULL, rating INTEGER, change INTEGER,
        PRIMARY KEY (match, seat)
    ) WITHOUT ROWID""",
    "CREATE INDEX player_matches ON match_seats (player, match)",
    """CREATE TABLE ratings (
        player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE, rating INTEGER NOT NULL,
        matches INTEGER NOT NULL, wins INTEGER NOT NULL
    )""",
    "CREATE INDEX best_ratings ON ratings (rating)",
)
