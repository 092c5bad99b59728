"""One board in one period: an entry for each player, in order.

An entry's key is a few bytes that sort as the entries rank. SQLite can count the keys below one
only by walking them, so `tallies` holds how many keys begin with each prefix. A rank is then a sum
of at most 255 tallies for each byte of the key, however many entries there are.
"""

from typing import Any, NamedTuple

from game.online.protocol import BoardEntry
from game.profile.core.scoring import BoardScore
from tools.server.store.database import SqlConnection

_KEY_BYTES = 11
_ENTRIES = (
    "SELECT name, score, run, player, hero, ticks, key FROM entries"
    " JOIN players ON players.id = player WHERE sheet = ?"
)
_FIELDS = ("name", "score", "run", "player", "hero", "ticks")
_ADD_TO_TALLY = (
    "INSERT INTO tallies VALUES (?, ?, ?, ?)"
    " ON CONFLICT DO UPDATE SET entries = entries + excluded.entries"
)
_COUNT_BELOW = (
    "(SELECT total(entries) FROM tallies"
    " WHERE sheet = ? AND depth = ? AND prefix >= ? AND prefix < ?)"
)


class Entrant(NamedTuple):
    player: str
    run: str
    number: int
    """The run's place in the order of arrival, which breaks ties."""
    hero: str


class LeaderboardPeriod(NamedTuple):
    sql: SqlConnection
    name: str
    """Its `period_key`, stored in the column `sheet`."""

    def offer(self, entrant: Entrant, score: BoardScore) -> None:
        """Enters the score, unless the player already has a better one."""
        sql, (first, second) = self.sql, score.rank
        key = (first + 2**31).to_bytes(4) + second.to_bytes(3) + entrant.number.to_bytes(4)
        old_key = self._key(entrant.player)
        if old_key and old_key <= key:
            return
        row = (entrant.player, key, score.value, entrant.run, entrant.hero, score.ticks)
        sql.change("REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", self.name, *row)
        sql.executemany(_ADD_TO_TALLY, [(*prefix, 1) for prefix in self._prefixes(key)])
        if old_key:
            self._untally(old_key)

    def remove(self, player: str) -> None:
        if key := self._key(player):
            self.sql.change("DELETE FROM entries WHERE sheet = ? AND player = ?", self.name, player)
            self._untally(key)

    def score(self, player: str) -> int:
        query = "SELECT score FROM entries WHERE sheet = ? AND player = ?"
        return self.sql.value(query, self.name, player) or 0

    def size(self) -> int:
        query = "SELECT total(entries) FROM tallies WHERE sheet = ? AND depth = 1"
        return int(self.sql.value(query, self.name))

    def top(self, count: int) -> list[BoardEntry]:
        return _ranked_entries(
            self.sql.rows(f"{_ENTRIES} ORDER BY key LIMIT ?", self.name, count), 1
        )

    def among(self, players: list[str]) -> list[BoardEntry]:
        rows = (self.sql.row(f"{_ENTRIES} AND player = ?", self.name, player) for player in players)
        return _ranked_entries(sorted(filter(None, rows), key=lambda row: row[-1]), 1)

    def around(self, player: str, above: int, below: int) -> list[BoardEntry]:
        """The player's entry, with those just above and below it."""
        if not (key := self._key(player)):
            return []
        rows = self.sql.rows
        before = rows(f"{_ENTRIES} AND key < ? ORDER BY key DESC LIMIT ?", self.name, key, above)
        rest = rows(f"{_ENTRIES} AND key >= ? ORDER BY key LIMIT ?", self.name, key, below + 1)
        return _ranked_entries(before[::-1] + rest, self._rank(key) - len(before))

    def _key(self, player: str) -> bytes | None:
        query = "SELECT key FROM entries WHERE sheet = ? AND player = ?"
        key: bytes | None = self.sql.value(query, self.name, player)
        return key

    def _untally(self, key: bytes) -> None:
        self.sql.executemany(_ADD_TO_TALLY, [(*prefix, -1) for prefix in self._prefixes(key)])
        self.sql.executemany(
            "DELETE FROM tallies WHERE (sheet, depth, prefix) = (?, ?, ?) AND entries = 0",
            self._prefixes(key),
        )

    def _rank(self, key: bytes) -> int:
        ranges = [(name, depth, prefix[:-1], prefix) for name, depth, prefix in self._prefixes(key)]
        query = f"SELECT {' + '.join([_COUNT_BELOW] * len(ranges))}"
        return 1 + int(self.sql.value(query, *(part for key_range in ranges for part in key_range)))

    def _prefixes(self, key: bytes) -> list[tuple[str, int, bytes]]:
        return [(self.name, depth, key[:depth]) for depth in range(1, _KEY_BYTES + 1)]


def _ranked_entries(rows: list[Any], first: int) -> list[BoardEntry]:
    return [
        BoardEntry.model_validate({"rank": rank, **dict(zip(_FIELDS, row, strict=False))})
        for rank, row in enumerate(rows, first)
    ]
