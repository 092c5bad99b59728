"""Routes for reading boards and claiming their prizes."""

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
from tools.server.routes.dependencies import Caller, Context, OptionalCaller
from tools.server.store.clubs import members_of, required_club_of
from tools.server.store.friends import friends_of
from tools.server.store.leaderboard import LeaderboardPeriod
from tools.server.tournaments.finishing import finish_due_tournaments

router = APIRouter()

TOP = 10
ABOVE, BELOW = 5, 4
MAX_AWARDS = 100

Day = Annotated[date | None, Query(ge=date(2000, 1, 1), le=date(3000, 1, 1))]


@router.get("/boards/{board}")
def standings(
    server: Context, caller: OptionalCaller, board: str, view: BoardView = "top", day: Day = None
) -> BoardStandings:
    if board not in server.content.board:
        raise ApiError("missing", f"the boards are: {', '.join(server.content.board)}")
    day = day or day_of(server.clock())
    period = period_of(server.content, server.content.board[board], day)
    with server.db.read() as sql:
        leaderboard = boards.leaderboard_on(server, sql, board, day)
        own = leaderboard.around(caller, 0, 0) if caller else []
        return BoardStandings(
            entries=_entries(leaderboard, view, caller),
            me=own[0] if own else None,
            players=leaderboard.size(),
            ends=period and period.ends,
            prizes=server.prizes.get(board, []),
        )


@router.get("/rewards")
def rewards(server: Context, caller: Caller) -> AwardList:
    query = "SELECT award FROM awards WHERE player = ? AND claimed = 0 ORDER BY rowid LIMIT ?"
    finish_due_tournaments(server)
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


def _entries(
    leaderboard: LeaderboardPeriod, view: BoardView, player: str | None
) -> list[BoardEntry]:
    if view == "top":
        return leaderboard.top(TOP)
    if not player:
        raise ApiError("token", "this view needs a player's token, as a bearer")
    if view == "me":
        return leaderboard.around(player, ABOVE, BELOW)
    if view == "friends":
        return leaderboard.among([player, *friends_of(leaderboard.sql, player)])
    return leaderboard.among(members_of(leaderboard.sql, required_club_of(leaderboard.sql, player)))
