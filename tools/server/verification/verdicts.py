"""Writes down what the referee found, once it is known not to be a copy."""

from datetime import date
from typing import NamedTuple

from game.online import ApiError
from game.online.protocol import RunReport, VerifiedResult
from tools.server import boards
from tools.server.context import ServerContext
from tools.server.store.database import SqlConnection
from tools.server.store.leaderboard import Entrant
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
    """One transaction, so that a kill leaves the run either waiting or wholly counted."""
    try:
        if isinstance(verdict, ApiError):
            raise verdict
        with server.db.read() as sql:
            repeated = _find_repeats(sql, run, verdict)
        with server.db.write() as sql:
            boards.award_due_prizes(server, sql)
            _accept(server, sql, run, verdict, repeated)
    except ApiError as no:
        report = RunReport(id=run.id, status="rejected", cause=no.cause, reason=no.reason)
        with server.db.write() as sql:
            if _store_report(sql, report):
                sql.change("DELETE FROM replays WHERE run = ?", run.number)
                reopen = "UPDATE challenges SET answer = NULL WHERE id = ? AND answer = ?"
                sql.change(reopen, run.challenge, run.id)
                sql.change("DELETE FROM challenges WHERE run = ?", run.id)


def _find_repeats(sql: SqlConnection, run: QueuedRun, found: VerifiedRun) -> list[EarlierRun]:
    """The player's own runs that this one plays again. Refuses it if it plays another's."""
    rows = sql.execute(
        "SELECT id, player, day, kills, ticks, steps FROM courses JOIN runs ON number = run"
        " WHERE seed = ? AND hero = ? ORDER BY run",
        (found.result.seed, found.result.hero),
    )
    own, resent, copied = [], False, False
    for name, player, day, kills, ticks, steps in rows:
        course = RunFingerprint.unpacked(ticks, steps)
        same = found.course.adds_nothing_to(course)
        if not (same or found.course.borrows_from(course)):
            continue
        if player == run.player:
            own.append(EarlierRun(name, date.fromisoformat(day), kills, ticks))
            resent |= same and found.course.ticks <= ticks
        else:
            copied = True
    # Somebody's later run may well begin as this player's short one did.
    if copied and not resent:
        raise ApiError("copy", "this is a copy of another player's run")
    return own


def _accept(
    server: ServerContext,
    sql: SqlConnection,
    run: QueuedRun,
    found: VerifiedRun,
    repeated: list[EarlierRun],
) -> None:
    result, day = found.result, repeated[0].day if repeated else found.day
    scores = {} if run.challenge else boards.scores_of(server, result, found.cleared_ticks)
    report = RunReport(
        id=run.id,
        status="verified",
        result=VerifiedResult(**result.model_dump(), cleared_ticks=found.cleared_ticks),
        scores={board: score.value for board, score in scores.items()},
        repeats=repeated[0].id if repeated else None,
    )
    if not _store_report(sql, report):
        return
    sql.change("UPDATE replays SET replay = ? WHERE run = ?", found.replay, run.number)
    sql.change(
        "INSERT INTO courses VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(run.number, result.seed, result.hero, day.isoformat()),
        *(result.kills, result.ticks, found.course.packed()),
    )
    counted = max((one.kills for one in repeated), default=0)
    if result.kills <= counted and any(result.ticks <= one.ticks for one in repeated):
        return
    for board, score in scores.items():
        if server.content.board[board].by == "kills":
            score = score._replace(value=max(0, score.value - counted))
        entrant = Entrant(run.player, run.id, run.number, result.hero)
        boards.enter_score(server, sql, entrant, board, score, day)


def _store_report(sql: SqlConnection, report: RunReport) -> bool:
    """False if the run has had its verdict, as from a second server on the same file."""
    close = "UPDATE runs SET status = ?, report = ? WHERE id = ? AND status = 'pending'"
    return sql.change(close, report.status, report.model_dump_json(), report.id) > 0
