"""Sending a run, and asking after it."""

import hashlib
import zlib

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from game.online import Refusal
from game.online.wire import RunReport
from tools.server.hall import Hall
from tools.server.judging.referee import check_release
from tools.server.routes import challenges
from tools.server.routes.door import Caller, Here, body
from tools.server.store.database import Sql, new_id

router = APIRouter()

RETRY_SECONDS = 30
_COVER = """
    WITH sent(replay) AS (SELECT CAST(? AS TEXT))
    SELECT json_extract(replay, '$.format'), json_extract(replay, '$.rules'),
        json_extract(replay, '$.content') = ?
    FROM sent WHERE CASE WHEN json_valid(replay) THEN
        (json_type(replay, '$.format'), json_type(replay, '$.rules'), json_type(replay, '$.play'))
        = ('integer', 'integer', 'object')
    END
"""
"""SQLite reads the JSON, since it alone lets other requests be answered meanwhile."""


@router.post("/runs", status_code=202)
async def send_run(
    request: Request, hall: Here, caller: Caller, challenge: str | None = None
) -> RunReport:
    hall.uploads.spend(caller)
    replay = await body(request, hall, hall.limits.replay_bytes)
    return await run_in_threadpool(_queued, hall, caller, replay, challenge or None)


@router.get("/runs/{run}")
def report(hall: Here, run: str) -> RunReport:
    with hall.db.read() as sql:
        if not (stored := sql.value("SELECT report FROM runs WHERE id = ?", run)):
            raise Refusal("missing", "there is no such run")
    return RunReport.model_validate_json(stored)


@router.get("/runs/{run}/replay")
def replay(hall: Here, run: str) -> Response:
    """Only a verified one: until then, a copy of it could pass for the original."""
    query = "SELECT replay FROM runs JOIN replays ON run = number WHERE id = ? AND status = ?"
    with hall.db.read() as sql:
        if not (stored := sql.value(query, run, "verified")):
            raise Refusal("missing", "there is no such verified run")
    return Response(zlib.decompress(stored), media_type="application/json")


def _queued(hall: Hall, player: str, replay: bytes, challenge: str | None) -> RunReport:
    digest = hashlib.sha256(f"{challenge!r}".encode() + replay).digest()
    with hall.db.read() as sql:
        if before := _sent_before(sql, player, digest):
            return before
        if not (cover := sql.row(_COVER, replay, hall.content.digest)):
            raise Refusal("damaged", "this is cut off, damaged, too deeply nested or not a replay")
    check_release(hall.content, *cover)
    pending, packed = RunReport(id=new_id(), status="pending"), zlib.compress(replay, 1)
    with hall.db.write() as sql:
        if before := _sent_before(sql, player, digest):
            return before
        _check_room(hall, sql, player)
        if challenge:
            challenges.answer(sql, challenge, player, pending.id)
        sql.change(
            "INSERT INTO runs (id, player, digest, received, challenge, report, rules)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(pending.id, player, digest, hall.clock(), challenge, pending.model_dump_json()),
            hall.content.rules_version,
        )
        sql.change("INSERT INTO replays VALUES (last_insert_rowid(), ?)", packed)
    hall.arrived.set()
    return pending


def _sent_before(sql: Sql, player: str, digest: bytes) -> RunReport | None:
    stored = sql.value("SELECT report FROM runs WHERE player = ? AND digest = ?", player, digest)
    return RunReport.model_validate_json(stored) if stored else None


def _check_room(hall: Hall, sql: Sql, player: str) -> None:
    query = "SELECT count(*), total(player = ?) FROM runs WHERE status = 'pending'"
    waiting, own = sql.row(query, player)
    if waiting >= hall.limits.queue:
        raise Refusal("busy", "the queue of runs is full", RETRY_SECONDS)
    if own >= hall.limits.queue_per_player:
        raise Refusal("busy", f"{own:.0f} of your runs are in the queue already", RETRY_SECONDS)
