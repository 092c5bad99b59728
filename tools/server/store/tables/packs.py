"""The tables of published packs. A row outlives its files, so that no id changes hands and no
version is used twice."""

TABLES = (
    # With no author, a pack is removed for good.
    "CREATE TABLE packs (id TEXT PRIMARY KEY, author TEXT REFERENCES players ON DELETE SET NULL)",
    "CREATE INDEX pack_authors ON packs (author)",
    """CREATE TABLE pack_versions (
        number INTEGER PRIMARY KEY, pack TEXT NOT NULL REFERENCES packs, version TEXT NOT NULL,
        published REAL NOT NULL, size INTEGER NOT NULL, words TEXT NOT NULL, facts TEXT NOT NULL,
        events TEXT NOT NULL, UNIQUE (pack, version)
    )""",
    """CREATE TABLE pack_files (
        version INTEGER PRIMARY KEY REFERENCES pack_versions, picture BLOB, zip BLOB NOT NULL
    )""",
    # An empty `event` features the pack itself.
    """CREATE TABLE featured (
        pack TEXT NOT NULL REFERENCES packs, event TEXT NOT NULL, until REAL,
        PRIMARY KEY (pack, event)
    )""",
)
