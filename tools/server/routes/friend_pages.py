"""Routes for a player's page, which only they and their friends can read."""

import json
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from game.online import ApiError
from game.online.api.friend_pages import BestRun, FriendPage, HeadToHead
from tools.server.context import ServerContext
from tools.server.routes.dependencies import Caller, Context, RateLimitedCaller, json_body
from tools.server.store.challenges import challenges_between
from tools.server.store.database import SqlConnection
from tools.server.store.friends import friends_of
from tools.server.store.players import player_info

router = APIRouter()

MAX_SCORED = 1000
"""How many of the latest challenges between two players make their score."""
# With min(), SQLite takes the other columns from the same row.
_BEST_ENTRIES = (
    "SELECT substr(sheet, 1, instr(sheet, '@') - 1) AS board, score, run, hero, ticks, min(key)"
    " FROM entries WHERE player = ? GROUP BY board"
)
_WON_TITLES = (
    "SELECT DISTINCT value FROM awards, json_each(award, '$.reward.unlocks')"
    " WHERE player = ? AND value LIKE 'title.%' ORDER BY value"
)


class _TitlesRequest(BaseModel):
    titles: list[str] | None


@router.get("/friends/{player}")
def page(server: Context, caller: Caller, player: str) -> FriendPage:
    with server.db.read() as sql:
        if player != caller and player not in friends_of(sql, caller):
            raise ApiError("forbidden", "only a friend can read a player's page")
        shown = sql.value("SELECT titles FROM shown_titles WHERE player = ?", player)
        return FriendPage(
            player=player_info(sql, player),
            won_titles=[title for (title,) in sql.rows(_WON_TITLES, player)],
            shown_titles=json.loads(shown) if shown else None,
            best=_best_runs(server, sql, player),
            own_best=_best_runs(server, sql, caller),
            score=_head_to_head(server, sql, caller, player),
        )


@router.put("/me/titles")
def show_titles(
    server: Context,
    caller: RateLimitedCaller,
    body: Annotated[_TitlesRequest, Depends(json_body(_TitlesRequest))],
) -> FriendPage:
    """Keeps only the keys of real titles, so the list can carry no text of the player's."""
    known = {f"title.{name}" for name in server.content.title}
    with server.db.write() as sql:
        sql.change("DELETE FROM shown_titles WHERE player = ?", caller)
        if body.titles is not None:
            titles = [title for title in dict.fromkeys(body.titles) if title in known]
            sql.change("INSERT INTO shown_titles VALUES (?, ?)", caller, json.dumps(titles))
    return page(server, caller, caller)


def _best_runs(server: ServerContext, sql: SqlConnection, player: str) -> list[BestRun]:
    boards = server.content.board
    best = [
        BestRun(board=board, score=score, run=run, hero=hero, ticks=ticks)
        for board, score, run, hero, ticks, _ in sql.rows(_BEST_ENTRIES, player)
        if board in boards
    ]
    return sorted(best, key=lambda entry: boards[entry.board].order)


def _head_to_head(server: ServerContext, sql: SqlConnection, player: str, other: str) -> HeadToHead:
    between = challenges_between(sql, player, other, server.clock(), MAX_SCORED)
    winners = [challenge.winner for challenge in between if challenge.decided]
    return HeadToHead(
        won=winners.count(player), lost=winners.count(other), drawn=winners.count(None)
    )
