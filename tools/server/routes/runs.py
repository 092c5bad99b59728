"""Routes for uploading a run, and for fetching its report and replay."""

import hashlib
import zlib

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from game.online import ApiError
from game.online.protocol import RunReport
from tools.server.context import ServerContext
from tools.server.routes.dependencies import Caller, Context, read_body
from tools.server.store.challenges import attach_answer
from tools.server.store.database import SqlConnection, new_id
from tools.server.store.runs import report_of
from tools.server.tournaments.attempts import attach_run
from tools.server.verification.verifier import check_release

router = APIRouter()

RETRY_SECONDS = 30
_READ_HEADER = """
    WITH sent(replay) AS (SELECT CAST(? AS TEXT))
    SELECT json_extract(replay, '$.format'), json_extract(replay, '$.rules'),
        json_extract(replay, '$.content') = ?
    FROM sent WHERE CASE WHEN json_valid(replay) THEN
        (json_type(replay, '$.format'), json_type(replay, '$.rules'), json_type(replay, '$.play'))
        = ('integer', 'integer', 'object')
    END
"""
"""Reads an upload's versions. Unlike Python's parsers, SQLite lets other requests run meanwhile."""


@router.post("/runs", status_code=202)
async def send_run(
    request: Request,
    server: Context,
    caller: Caller,
    challenge: str | None = None,
    attempt: str | None = None,
) -> RunReport:
    server.uploads.spend(caller)
    if challenge and attempt:
        raise ApiError("request", "a run is for a challenge or for an attempt, not both")
    replay = await read_body(request, server, server.limits.replay_bytes)
    return await run_in_threadpool(_enqueue, server, caller, replay, challenge or None, attempt)


@router.get("/runs/{run}")
def report(server: Context, run: str) -> RunReport:
    with server.db.read() as sql:
        if not (found := report_of(sql, run)):
            raise ApiError("missing", "there is no such run")
    return found


@router.get("/runs/{run}/replay")
def replay(server: Context, run: str) -> Response:
    """Serves only verified replays, so that nobody can upload a copy ahead of the original."""
    query = "SELECT replay FROM runs JOIN replays ON run = number WHERE id = ? AND status = ?"
    with server.db.read() as sql:
        if not (stored := sql.value(query, run, "verified")):
            raise ApiError("missing", "there is no such verified run")
    return Response(zlib.decompress(stored), media_type="application/json")


def _enqueue(
    server: ServerContext, player: str, replay: bytes, challenge: str | None, attempt: str | None
) -> RunReport:
    """Stores an upload for verifying. The same bytes again get the first upload's report."""
    digest = hashlib.sha256(f"{challenge!r}{attempt or ''}".encode() + replay).digest()
    with server.db.read() as sql:
        if earlier := _earlier_report(sql, player, digest):
            return earlier
        if not (header := sql.row(_READ_HEADER, replay, server.content.digest)):
            raise ApiError("damaged", "this is cut off, damaged, too deeply nested or not a replay")
    check_release(server.content, *header)
    pending, compressed = RunReport(id=new_id(), status="pending"), zlib.compress(replay, 1)
    with server.db.write() as sql:
        if earlier := _earlier_report(sql, player, digest):
            return earlier
        _check_queue_has_room(server, sql, player)
        if challenge:
            attach_answer(sql, challenge, player, pending.id, server.clock())
        sql.change(
            "INSERT INTO runs (id, player, digest, received, challenge, report, rules)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(pending.id, player, digest, server.clock(), challenge, pending.model_dump_json()),
            server.content.rules_version,
        )
        sql.change("INSERT INTO replays VALUES (last_insert_rowid(), ?)", compressed)
        if attempt:
            attach_run(server, sql, attempt, player, pending.id)
    server.run_queued.set()
    return pending


def _earlier_report(sql: SqlConnection, player: str, digest: bytes) -> RunReport | None:
    stored = sql.value("SELECT report FROM runs WHERE player = ? AND digest = ?", player, digest)
    return RunReport.model_validate_json(stored) if stored else None


def _check_queue_has_room(server: ServerContext, sql: SqlConnection, player: str) -> None:
    query = "SELECT count(*), total(player = ?) FROM runs WHERE status = 'pending'"
    waiting, own = sql.row(query, player)
    if waiting >= server.limits.queue:
        raise ApiError("busy", "the queue of runs is full", RETRY_SECONDS)
    if own >= server.limits.queue_per_player:
        raise ApiError("busy", f"{own:.0f} of your runs are in the queue already", RETRY_SECONDS)
