"""The tables of guides, and the votes for them."""

TABLES = (
    """CREATE TABLE guides (
        id TEXT PRIMARY KEY, author TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        run TEXT NOT NULL UNIQUE REFERENCES runs (id) ON DELETE CASCADE,
        title TEXT NOT NULL, advice TEXT NOT NULL, published REAL NOT NULL,
        hero TEXT NOT NULL, weapon TEXT, build TEXT NOT NULL
    )""",
    "CREATE INDEX hero_guides ON guides (hero)",
    "CREATE INDEX author_guides ON guides (author)",
    """CREATE TABLE guide_votes (
        guide TEXT REFERENCES guides ON DELETE CASCADE,
        player TEXT REFERENCES players ON DELETE CASCADE, PRIMARY KEY (guide, player)
    ) WITHOUT ROWID""",
)
