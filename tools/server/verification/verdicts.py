"""Stores each run's verdict, refusing copies and putting the rest on the boards."""

from datetime import date
from typing import NamedTuple

from game.online import ApiError
from game.online.protocol import RunReport, VerifiedResult
from tools.server import boards, club_goals
from tools.server.context import ServerContext
from tools.server.store.database import SqlConnection
from tools.server.store.leaderboard import Entrant
from tools.server.tournaments import attempts
from tools.server.verification.fingerprint import RunFingerprint
from tools.server.verification.verifier import VerifiedRun


class QueuedRun(NamedTuple):
    number: int
    id: str
    player: str
    received: float
    challenge: str | None


class EarlierRun(NamedTuple):
    id: str
    day: date
    kills: int
    ticks: int


def record_verdict(server: ServerContext, run: QueuedRun, verdict: VerifiedRun | ApiError) -> None:
    """Accepts or rejects a run in one transaction, so a kill leaves it pending or fully counted."""
    if isinstance(verdict, ApiError):
        _reject(server, run, verdict)
        return
    try:
        with server.db.read() as sql:
            repeats = _find_repeats(sql, run, verdict)
    except ApiError as error:
        _reject(server, run, error)
        return
    with server.db.write() as sql:
        boards.award_due_prizes(server, sql)
        _accept(server, sql, run, verdict, repeats)


def _reject(server: ServerContext, run: QueuedRun, error: ApiError) -> None:
    report = RunReport(id=run.id, status="rejected", cause=error.cause, reason=error.reason)
    with server.db.write() as sql:
        if _store_report(sql, report):
            sql.change("DELETE FROM replays WHERE run = ?", run.number)
            reopen = "UPDATE challenges SET answer = NULL WHERE id = ? AND answer = ?"
            sql.change(reopen, run.challenge, run.id)
            sql.change("DELETE FROM challenges WHERE run = ?", run.id)


def _find_repeats(sql: SqlConnection, run: QueuedRun, verified: VerifiedRun) -> list[EarlierRun]:
    """The player's own earlier runs that this one repeats. Raises `ApiError` if it copies
    another's."""
    rows = sql.execute(
        "SELECT id, player, day, kills, ticks, steps FROM courses JOIN runs ON number = run"
        " WHERE seed = ? AND hero = ? ORDER BY run",
        (verified.result.seed, verified.result.hero),
    )
    own, resent, copied = [], False, False
    for run_id, player, day, kills, ticks, steps in rows:
        earlier = RunFingerprint.from_bytes(ticks, steps)
        identical = verified.fingerprint.adds_nothing_to(earlier)
        if not (identical or verified.fingerprint.borrows_from(earlier)):
            continue
        if player == run.player:
            own.append(EarlierRun(run_id, date.fromisoformat(day), kills, ticks))
            resent |= identical and verified.fingerprint.ticks <= ticks
        else:
            copied = True
    # A player may resend their own short run, even if another's later run begins the same way.
    if copied and not resent:
        raise ApiError("copy", "this is a copy of another player's run")
    return own


def _accept(
    server: ServerContext,
    sql: SqlConnection,
    run: QueuedRun,
    verified: VerifiedRun,
    repeats: list[EarlierRun],
) -> None:
    result, day = verified.result, repeats[0].day if repeats else verified.day
    scores = boards.scores_of(server, result, verified.cleared_ticks, verified.anchored)
    scores = {} if run.challenge or verified.is_attempt else scores
    found = VerifiedResult(
        **result.model_dump(),
        cleared_ticks=verified.cleared_ticks,
        heroes=max(1, len(result.party)),
    )
    report = RunReport(
        id=run.id,
        status="verified",
        result=found,
        scores={board: score.value for board, score in scores.items()},
        repeats=repeats[0].id if repeats else None,
    )
    if not _store_report(sql, report):
        return
    attempts.record_result(sql, run.id, found)
    sql.change("UPDATE replays SET replay = ? WHERE run = ?", verified.replay, run.number)
    sql.change(
        "INSERT INTO courses VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(run.number, result.seed, result.hero, day.isoformat()),
        *(result.kills, result.ticks, verified.fingerprint.to_bytes()),
    )
    if found.heroes > 1:
        # It may have been sent as a challenge while it waited, before its size was known.
        sql.change("DELETE FROM challenges WHERE run = ?", run.id)
    if not repeats:
        club_goals.count_run(sql, run.player, found, run.received)
    counted_kills = max((earlier.kills for earlier in repeats), default=0)
    if result.kills <= counted_kills and any(result.ticks <= earlier.ticks for earlier in repeats):
        return
    for board, score in scores.items():
        if server.content.board[board].by == "kills":
            score = score._replace(value=max(0, score.value - counted_kills))
        entrant = Entrant(run.player, run.id, run.number, result.hero)
        boards.enter_score(server, sql, entrant, board, score, day)


def _store_report(sql: SqlConnection, report: RunReport) -> bool:
    """Returns False if the run already has a verdict, as from a second server on the same file."""
    update = "UPDATE runs SET status = ?, report = ? WHERE id = ? AND status = 'pending'"
    return sql.change(update, report.status, report.model_dump_json(), report.id) > 0
