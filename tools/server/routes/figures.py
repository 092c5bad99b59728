"""Routes for figures. Players agree, send and delete; only the host's key reads."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from game.online import ApiError
from game.online.api.figures import (
    MAX_FIGURES_BYTES,
    FigurePage,
    FigureStatus,
    RunFigures,
    StoredFigures,
)
from game.online.protocol import Acknowledgement
from tools.server import splits
from tools.server.figure_keys import is_figure_key
from tools.server.routes.dependencies import Caller, Context, RateLimitedCaller, json_body
from tools.server.store.database import SqlConnection, new_id

router = APIRouter()

PAGE_BYTES, PAGE_ROWS = 2**19, 500
_PAGE = (
    "SELECT number, alias, side, summary FROM figures JOIN volunteers USING (player)"
    " WHERE number > ? ORDER BY number LIMIT ?"
)
_DROP_OLDEST = (
    "DELETE FROM figures WHERE number IN"
    " (SELECT number FROM figures WHERE player = ? ORDER BY number DESC LIMIT -1 OFFSET ?)"
)


async def _sender(server: Context, caller: Caller) -> str:
    server.summaries.spend(caller)
    return caller


@router.get("/figures/consent")
def status(server: Context, caller: Caller) -> FigureStatus:
    """It is here that a player who agreed is given their side in a split."""
    with server.db.write() as sql:
        agreed = _has_agreed(sql, caller)
        return FigureStatus(
            agreed=agreed,
            runs=sql.value("SELECT count(*) FROM figures WHERE player = ?", caller),
            split=splits.place_of(sql, caller) if agreed else None,
        )


@router.put("/figures/consent")
def agree(server: Context, caller: RateLimitedCaller) -> FigureStatus:
    with server.db.write() as sql:
        upsert = "INSERT INTO volunteers VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET agreed = 1"
        sql.change(upsert, caller, new_id())
    return status(server, caller)


@router.delete("/figures/consent")
def stop(server: Context, caller: RateLimitedCaller) -> FigureStatus:
    with server.db.write() as sql:
        sql.change("UPDATE volunteers SET agreed = 0 WHERE player = ?", caller)
    return status(server, caller)


@router.post("/figures")
def send(
    server: Context,
    caller: Annotated[str, Depends(_sender)],
    run: Annotated[RunFigures, Depends(json_body(RunFigures, MAX_FIGURES_BYTES))],
) -> Acknowledgement:
    """The same run again replaces what was sent of it, as when the player has since rated it."""
    with server.db.write() as sql:
        if not _has_agreed(sql, caller):
            raise ApiError("consent", "you have not agreed to send figures")
        side = None if run.ranked else splits.side_of(sql, run.split, caller)
        sql.change(
            "INSERT INTO figures VALUES (NULL, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET side = excluded.side, summary = excluded.summary",
            *(caller, run.id, side, run.model_dump_json()),
        )
        sql.change(_DROP_OLDEST, caller, server.limits.figures)
    return Acknowledgement(done=True)


@router.delete("/figures")
def delete(server: Context, caller: RateLimitedCaller) -> FigureStatus:
    """Deletes the caller's summaries, alias, sides and consent."""
    with server.db.write() as sql:
        for table in ("figures", "split_sides", "volunteers"):
            sql.change(f"DELETE FROM {table} WHERE player = ?", caller)
    return status(server, caller)


@router.get("/figures")
def read(
    request: Request, server: Context, after: Annotated[int, Query(ge=0, le=10**12)] = 0
) -> FigurePage:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    with server.db.read() as sql:
        if scheme.lower() != "bearer" or not is_figure_key(sql, key):
            raise ApiError("token", "this needs the key that `lanternhold server figures-key` gave")
        rows, figures, size = sql.rows(_PAGE, after, PAGE_ROWS), list[StoredFigures](), 0
        for _, alias, side, summary in rows:
            if size < PAGE_BYTES:
                run, size = RunFigures.model_validate_json(summary), size + len(summary.encode())
                figures.append(StoredFigures(player=alias, side=side, run=run))
        is_last = len(figures) == len(rows) < PAGE_ROWS
        last_number = None if is_last else rows[len(figures) - 1][0]
        return FigurePage(figures=figures, splits=splits.latest(sql), after=last_number)


def _has_agreed(sql: SqlConnection, player: str) -> bool:
    return bool(sql.value("SELECT agreed FROM volunteers WHERE player = ?", player))
