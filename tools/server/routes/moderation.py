"""Routes for muting and blocking players, and for reporting to the host."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from game.online import ApiError
from game.online.api.moderation import (
    IgnoredList,
    IgnoredPlayer,
    Ignoring,
    ReportKind,
    ReportReason,
)
from game.online.protocol import Acknowledgement
from tools.server.context import ServerContext
from tools.server.routes.dependencies import Caller, Context, RateLimitedCaller, json_body
from tools.server.routes.friends import end_friendship
from tools.server.store.database import SqlConnection

router = APIRouter()

_FindSubject = Callable[[ServerContext, SqlConnection, str, str], tuple[str, str] | None]
"""Takes the reporter and the subject's id, and gives its author and its text."""


class _IgnoreRequest(BaseModel):
    how: Ignoring


class _ReportRequest(BaseModel):
    kind: ReportKind
    id: str
    reason: ReportReason


@router.get("/ignored")
def ignored(server: Context, caller: Caller) -> IgnoredList:
    query = (
        "SELECT id, name, how FROM ignored JOIN players ON id = other WHERE player = ?"
        " ORDER BY name, id"
    )
    with server.db.read() as sql:
        rows = sql.rows(query, caller)
    return IgnoredList(
        ignored=[IgnoredPlayer(id=other, name=name, how=how) for other, name, how in rows]
    )


@router.put("/ignored/{other}")
def ignore(
    server: Context,
    caller: RateLimitedCaller,
    other: str,
    body: Annotated[_IgnoreRequest, Depends(json_body(_IgnoreRequest))],
) -> IgnoredList:
    limit = server.limits.ignored
    with server.db.write() as sql:
        if other == caller or not sql.row("SELECT 1 FROM players WHERE id = ?", other):
            raise ApiError("missing", "there is no such other player")
        sql.change("REPLACE INTO ignored VALUES (?, ?, ?)", caller, other, body.how)
        if sql.value("SELECT count(*) FROM ignored WHERE player = ?", caller) > limit:
            raise ApiError("full", f"a player mutes or blocks at most {limit} others")
        if body.how == "blocked":
            end_friendship(sql, caller, other)
    return ignored(server, caller)


@router.delete("/ignored/{other}")
def stop_ignoring(server: Context, caller: RateLimitedCaller, other: str) -> IgnoredList:
    with server.db.write() as sql:
        sql.change("DELETE FROM ignored WHERE player = ? AND other = ?", caller, other)
    return ignored(server, caller)


@router.post("/reports")
def report(
    server: Context,
    caller: RateLimitedCaller,
    body: Annotated[_ReportRequest, Depends(json_body(_ReportRequest))],
) -> Acknowledgement:
    """The server copies the words itself, so a reporter cannot invent them, and their author
    cannot take them back."""
    server.reports.spend(caller)
    with server.db.write() as sql:
        if not (found := _SUBJECTS[body.kind](server, sql, caller, body.id)):
            raise ApiError("missing", f"you can see no such {body.kind.replace('_', ' ')}")
        author, text = found
        if author == caller:
            raise ApiError("forbidden", "only another player's can be reported")
        row = (caller, body.kind, body.id, body.reason, server.clock(), author, text)
        sql.change("INSERT OR IGNORE INTO reports VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", *row)
        if sql.value("SELECT count(*) FROM reports WHERE reporter = ?", caller) > (
            limit := server.limits.reports
        ):
            raise ApiError("full", f"the host has yet to read {limit} of your reports")
    return Acknowledgement(done=True)


def _stored(query: str) -> _FindSubject:
    def find(
        _: ServerContext, sql: SqlConnection, reporter: str, subject: str
    ) -> tuple[str, str] | None:
        row = sql.execute(query, {"reporter": reporter, "id": subject}).fetchone()
        return (row[0], row[1]) if row and row[0] else None

    return find


_SUBJECTS: dict[ReportKind, _FindSubject] = {
    "message": _stored(
        "SELECT author, text FROM messages JOIN members USING (club)"
        " WHERE id = :id AND player = :reporter"
    ),
    "guide": _stored("SELECT author, title || ': ' || advice FROM guides WHERE id = :id"),
    "player": _stored("SELECT id, name FROM players WHERE id = :id"),
}
