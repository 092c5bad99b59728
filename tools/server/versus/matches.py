"""Stores a finished match, and then its verdict."""

from collections.abc import Sequence

from game.versus.messages import place_among
from game.versus.referee import MatchRecord
from tools.server.context import ServerContext
from tools.server.store.database import SqlConnection
from tools.server.versus import elo
from tools.server.versus.field_check import pack_play


def store_match(
    server: ServerContext, match_id: str, players: Sequence[str], record: MatchRecord
) -> None:
    play, ticks = pack_play(server.content, record), [len(log.inputs) for log in record.logs]
    with server.db.write() as sql:
        number = sql.value(
            "INSERT INTO matches (id, ended, play) VALUES (?, ?, ?) RETURNING number",
            *(match_id, server.clock(), play),
        )
        for seat, player in enumerate(players):
            hero, place = record.setup.contestants[seat].hero, place_among(ticks, seat)
            # The host may have removed the player meanwhile.
            sql.change(
                "INSERT INTO match_seats (match, seat, player, hero, ticks, place)"
                " SELECT ?, ?, id, ?, ?, ? FROM players WHERE id = ?",
                *(number, seat, hero, ticks[seat], place, player),
            )
        if sql.value("SELECT count(*) FROM matches WHERE status = 'pending'") > server.limits.queue:
            void_match(sql, number, "too many matches were waiting to be verified")


def void_match(sql: SqlConnection, number: int, reason: str) -> None:
    _close(sql, number, "void", reason)


def rate_match(sql: SqlConnection, number: int) -> None:
    query = (
        "SELECT player, place, coalesce(ratings.rating, ?) FROM match_seats"
        " LEFT JOIN ratings USING (player) WHERE match = ?"
    )
    seats = sql.rows(query, elo.FIRST_RATING, number)
    if len(seats) < 2:
        void_match(sql, number, "its other players have been removed")
    elif _close(sql, number, "rated"):
        players, places, before = zip(*seats, strict=True)
        for seat, change in enumerate(elo.rating_changes(before, places)):
            player, rating = players[seat], before[seat] + change
            won = places[seat] == 1 and places.count(1) == 1
            sql.change(
                "INSERT INTO ratings VALUES (?, ?, 1, ?) ON CONFLICT DO UPDATE"
                " SET rating = excluded.rating, matches = matches + 1, wins = wins + excluded.wins",
                *(player, rating, won),
            )
            update = "UPDATE match_seats SET rating = ?, change = ? WHERE match = ? AND player = ?"
            sql.change(update, rating, change, number, player)


def _close(sql: SqlConnection, number: int, status: str, reason: str | None = None) -> bool:
    """Returns False if it has a verdict already, as from a second server on the same file."""
    update = (
        "UPDATE matches SET status = ?, reason = ?, play = NULL"
        " WHERE number = ? AND status = 'pending'"
    )
    return sql.change(update, status, reason, number) > 0
