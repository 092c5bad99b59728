"""Boards, and their rewards."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query

from game.online import ApiError
from game.online.protocol import (
    Acknowledgement,
    Award,
    AwardList,
    BoardEntry,
    BoardStandings,
    BoardView,
)
from game.profile.core.dates import day_of, period_of
from tools.server import boards
from tools.server.routes import clubs, friends
from tools.server.routes.dependencies import Caller, Context, OptionalCaller
from tools.server.store.leaderboard import LeaderboardPeriod

router = APIRouter()

TOP = 10
ABOVE, BELOW = 5, 4
MAX_AWARDS = 100

Day = Annotated[date | None, Query(ge=date(2000, 1, 1), le=date(3000, 1, 1))]


@router.get("/boards/{board}")
def standings(
    server: Context, visitor: OptionalCaller, board: str, view: BoardView = "top", day: Day = None
) -> BoardStandings:
    if board not in server.content.board:
        raise ApiError("missing", f"the boards are: {', '.join(server.content.board)}")
    day = day or day_of(server.clock())
    span = period_of(server.content, server.content.board[board], day)
    with server.db.read() as sql:
        sheet = boards.leaderboard_on(server, sql, board, day)
        own = sheet.around(visitor, 0, 0) if visitor else []
        return BoardStandings(
            entries=_entries(sheet, view, visitor),
            me=own[0] if own else None,
            players=sheet.size(),
            ends=span and span.ends,
            prizes=server.prizes.get(board, []),
        )


@router.get("/rewards")
def rewards(server: Context, caller: Caller) -> AwardList:
    query = "SELECT award FROM awards WHERE player = ? AND claimed = 0 ORDER BY rowid LIMIT ?"
    with server.db.write() as sql:
        boards.award_due_prizes(server, sql)
        rows = sql.rows(query, caller, MAX_AWARDS)
    return AwardList(rewards=[Award.model_validate_json(award) for (award,) in rows])


@router.post("/rewards/{award}/claim")
def claim(server: Context, caller: Caller, award: str) -> Acknowledgement:
    with server.db.write() as sql:
        claimed = sql.value("SELECT claimed FROM awards WHERE id = ? AND player = ?", award, caller)
        if claimed is None:
            raise ApiError("missing", "you have no such reward")
        if claimed:
            raise ApiError("claimed", "this reward has been claimed")
        sql.change("UPDATE awards SET claimed = 1 WHERE id = ?", award)
    return Acknowledgement(done=True)


def _entries(sheet: LeaderboardPeriod, view: BoardView, player: str | None) -> list[BoardEntry]:
    if view == "top":
        return sheet.top(TOP)
    if not player:
        raise ApiError("token", "this view needs a player's token, as a bearer")
    if view == "me":
        return sheet.around(player, ABOVE, BELOW)
    if view == "friends":
        return sheet.among([player, *friends.friends_of(sheet.sql, player)])
    return sheet.among(clubs.members_of(sheet.sql, clubs.club_of(sheet.sql, player)))
