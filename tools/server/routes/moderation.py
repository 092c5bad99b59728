"""Routes for muting and blocking players, and for reporting to the host."""

from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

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
from tools.server.store.friends import end_friendship

router = APIRouter()

_STORED_SUBJECTS: dict[ReportKind, str] = {
    "message": (
        "SELECT author, text FROM messages JOIN members USING (club)"
        " WHERE id = :id AND player = :reporter"
    ),
    "guide": "SELECT author, title || ': ' || advice FROM guides WHERE id = :id",
    "pack": (
        "SELECT author, json_extract(facts, '$.name') || ': '"
        " || json_extract(facts, '$.description')"
        " FROM packs JOIN pack_versions ON pack = id WHERE id = :id AND author NOT NULL"
        " ORDER BY number DESC"
    ),
    "player": "SELECT id, name FROM players WHERE id = :id",
}
"""The query for each one's author and text, if the reporter can see it."""
_ROOM_LINE = "SELECT id, :text FROM players WHERE id = :author"


class _IgnoreRequest(BaseModel):
    how: Ignoring


class _ReportRequest(BaseModel):
    kind: ReportKind
    id: Annotated[str, Field(max_length=200)]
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
async def report(
    server: Context,
    caller: RateLimitedCaller,
    body: Annotated[_ReportRequest, Depends(json_body(_ReportRequest))],
) -> Acknowledgement:
    """The server copies the words itself, so a reporter cannot invent them, and their author
    cannot take them back."""
    server.reports.spend(caller)
    query, values = _STORED_SUBJECTS.get(body.kind), {"reporter": caller, "id": body.id}
    if not query:
        query, values = _ROOM_LINE, _room_line(server, caller, body.id)
    await run_in_threadpool(_store_report, server, caller, body, query, values)
    return Acknowledgement(done=True)


def _room_line(server: ServerContext, reporter: str, subject: str) -> dict[str, str]:
    """Rooms belong to the event loop. Someone with no account cannot be reported."""
    code, _, number = subject.partition(".")
    room = server.rooms.find(code)
    if room and any(member.player == reporter for member in room.members):
        for line in room.chat:
            if str(line.number) == number and line.player:
                return {"author": line.player, "text": line.text}
    raise ApiError("missing", "you can see no such message")


def _store_report(
    server: ServerContext, reporter: str, body: _ReportRequest, query: str, values: dict[str, str]
) -> None:
    limit = server.limits.reports
    with server.db.write() as sql:
        if not (found := sql.execute(query, values).fetchone()):
            raise ApiError("missing", f"you can see no such {body.kind}")
        if found[0] == reporter:
            raise ApiError("forbidden", "only another player's can be reported")
        row = (reporter, body.kind, body.id, body.reason, server.clock(), *found)
        sql.change("INSERT OR IGNORE INTO reports VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", *row)
        if sql.value("SELECT count(*) FROM reports WHERE reporter = ?", reporter) > limit:
            raise ApiError("full", f"the host has yet to read {limit} of your reports")
