"""The tables of friends' pages, of a challenge's attempt and result, and of clubs' goals."""

TABLES = (
    "CREATE INDEX entries_of_player ON entries (player)",
    """CREATE TABLE shown_titles (
        player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE, titles TEXT NOT NULL
    )""",
    """CREATE TABLE challenge_attempts (
        challenge TEXT PRIMARY KEY REFERENCES challenges ON DELETE CASCADE,
        key TEXT NOT NULL, due REAL NOT NULL
    )""",
    """CREATE TABLE results_seen (
        challenge TEXT REFERENCES challenges ON DELETE CASCADE,
        player TEXT REFERENCES players ON DELETE CASCADE, PRIMARY KEY (challenge, player)
    ) WITHOUT ROWID""",
    # Results from before the upgrade are not news.
    """INSERT INTO results_seen
        SELECT challenges.id, players.id FROM challenges
        JOIN runs ON runs.id = answer AND status = 'verified'
        JOIN players ON players.id IN (sender, friend)""",
    """CREATE TABLE goal_shares (
        club TEXT REFERENCES clubs ON DELETE CASCADE, week TEXT,
        player TEXT REFERENCES players ON DELETE CASCADE, amount INTEGER NOT NULL,
        PRIMARY KEY (club, week, player)
    ) WITHOUT ROWID""",
    """CREATE TABLE goals_met (
        club TEXT REFERENCES clubs ON DELETE CASCADE, week TEXT, target INTEGER NOT NULL,
        PRIMARY KEY (club, week)
    ) WITHOUT ROWID""",
)
