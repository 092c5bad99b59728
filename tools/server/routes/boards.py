"""Boards, and their rewards."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query

from game.online import Refusal
from game.online.wire import Award, Awards, Done, Entry, Standings, View
from game.profile.ledger.dates import day_of, period_of
from tools.server.routes import clubs, friends
from tools.server.routes.door import Caller, Here, Visitor
from tools.server.store import boards
from tools.server.store.sheet import Sheet

router = APIRouter()

TOP = 10
ABOVE, BELOW = 5, 4
MOST_AWARDS = 100

Day = Annotated[date | None, Query(ge=date(2000, 1, 1), le=date(3000, 1, 1))]


@router.get("/boards/{board}")
def standings(
    hall: Here, visitor: Visitor, board: str, view: View = "top", day: Day = None
) -> Standings:
    if board not in hall.content.board:
        raise Refusal("missing", f"the boards are: {', '.join(hall.content.board)}")
    day = day or day_of(hall.clock())
    span = period_of(hall.content, hall.content.board[board], day)
    with hall.db.read() as sql:
        sheet = boards.sheet_of(hall, sql, board, day)
        own = sheet.around(visitor, 0, 0) if visitor else []
        return Standings(
            entries=_entries(sheet, view, visitor),
            me=own[0] if own else None,
            players=sheet.size(),
            ends=span and span.ends,
            prizes=hall.prizes.get(board, []),
        )


@router.get("/rewards")
def rewards(hall: Here, caller: Caller) -> Awards:
    query = "SELECT award FROM awards WHERE player = ? AND claimed = 0 ORDER BY rowid LIMIT ?"
    with hall.db.write() as sql:
        boards.settle(hall, sql)
        rows = sql.rows(query, caller, MOST_AWARDS)
    return Awards(rewards=[Award.model_validate_json(award) for (award,) in rows])


@router.post("/rewards/{award}/claim")
def claim(hall: Here, caller: Caller, award: str) -> Done:
    with hall.db.write() as sql:
        claimed = sql.value("SELECT claimed FROM awards WHERE id = ? AND player = ?", award, caller)
        if claimed is None:
            raise Refusal("missing", "you have no such reward")
        if claimed:
            raise Refusal("claimed", "this reward has been claimed")
        sql.change("UPDATE awards SET claimed = 1 WHERE id = ?", award)
    return Done(done=True)


def _entries(sheet: Sheet, view: View, player: str | None) -> list[Entry]:
    if view == "top":
        return sheet.top(TOP)
    if not player:
        raise Refusal("token", "this view needs a player's token, as a bearer")
    if view == "me":
        return sheet.around(player, ABOVE, BELOW)
    if view == "friends":
        return sheet.among([player, *friends.friends_of(sheet.sql, player)])
    return sheet.among(clubs.members_of(sheet.sql, clubs.club_of(sheet.sql, player)))
