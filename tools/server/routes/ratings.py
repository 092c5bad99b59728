"""Routes for reading ratings and rated matches. Only a match in a room changes them."""

from typing import Any

from fastapi import APIRouter

from game.online import ApiError
from game.online.api.ratings import MatchSeat, RatedMatch, Rating, RatingList
from tools.server.routes.dependencies import Context, OptionalCaller
from tools.server.store.database import SqlConnection
from tools.server.store.players import player_info

router = APIRouter()

MAX_RATINGS, MAX_MATCHES = 50, 20
_RATINGS = "SELECT player, rating, matches, wins FROM ratings"
_MATCHES = "SELECT number, id, ended, status, reason FROM matches"
_SEATS = "SELECT seat, player, hero, ticks, place, rating, change FROM match_seats WHERE match = ?"


@router.get("/ratings")
def ratings(server: Context, caller: OptionalCaller) -> RatingList:
    own_matches = (
        f"{_MATCHES} JOIN match_seats ON match = number WHERE player = ?"
        " ORDER BY match DESC LIMIT ?"
    )
    with server.db.read() as sql:
        best = sql.rows(f"{_RATINGS} ORDER BY rating DESC, rowid DESC LIMIT ?", MAX_RATINGS)
        me = sql.row(f"{_RATINGS} WHERE player = ?", caller)
        return RatingList(
            ratings=[_rating(sql, row) for row in best],
            players=sql.value("SELECT count(*) FROM ratings"),
            me=_rating(sql, me) if me else None,
            matches=[_match(sql, row) for row in sql.rows(own_matches, caller, MAX_MATCHES)],
        )


@router.get("/matches/{match}")
def match(server: Context, match: str) -> RatedMatch:
    with server.db.read() as sql:
        if not (row := sql.row(f"{_MATCHES} WHERE id = ?", match)):
            raise ApiError("missing", "there is no such rated match")
        return _match(sql, row)


def _rating(sql: SqlConnection, row: Any) -> Rating:
    player, rating, matches, wins = row
    rank = 1 + sql.value("SELECT count(*) FROM ratings WHERE rating > ?", rating)
    who = player_info(sql, player)
    return Rating(rank=rank, player=who, rating=rating, matches=matches, wins=wins)


def _match(sql: SqlConnection, row: Any) -> RatedMatch:
    number, match_id, ended, status, reason = row
    seats = [
        MatchSeat(
            seat=seat,
            player=player_info(sql, player),
            hero=hero,
            ticks=ticks,
            place=place,
            rating=rating,
            change=change,
        )
        for seat, player, hero, ticks, place, rating, change in sql.rows(_SEATS, number)
    ]
    return RatedMatch(id=match_id, ended=ended, status=status, reason=reason, seats=seats)
