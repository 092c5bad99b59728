"""Writes down what the referee found, once it is known not to be a copy."""

from datetime import date
from typing import NamedTuple

from game.online import Refusal
from game.online.wire import Outcome, RunReport
from tools.server.hall import Hall
from tools.server.judging.course import Course
from tools.server.judging.referee import Finding
from tools.server.store import boards
from tools.server.store.database import Sql
from tools.server.store.sheet import Entrant


class Waiting(NamedTuple):
    number: int
    id: str
    player: str
    received: float
    challenge: str | None


class Earlier(NamedTuple):
    id: str
    day: date
    kills: int
    ticks: int


def record(hall: Hall, run: Waiting, verdict: Finding | Refusal) -> None:
    """One transaction, so that a kill leaves the run either waiting or wholly counted."""
    try:
        if isinstance(verdict, Refusal):
            raise verdict
        with hall.db.read() as sql:
            repeated = _repeated(sql, run, verdict)
        with hall.db.write() as sql:
            boards.settle(hall, sql)
            _accept(hall, sql, run, verdict, repeated)
    except Refusal as no:
        report = RunReport(id=run.id, status="rejected", cause=no.cause, reason=no.reason)
        with hall.db.write() as sql:
            if _close(sql, report):
                sql.change("DELETE FROM replays WHERE run = ?", run.number)
                reopen = "UPDATE challenges SET answer = NULL WHERE id = ? AND answer = ?"
                sql.change(reopen, run.challenge, run.id)
                sql.change("DELETE FROM challenges WHERE run = ?", run.id)


def _repeated(sql: Sql, run: Waiting, found: Finding) -> list[Earlier]:
    """The player's own runs that this one plays again. Refuses it if it plays another's."""
    rows = sql.execute(
        "SELECT id, player, day, kills, ticks, steps FROM courses JOIN runs ON number = run"
        " WHERE seed = ? AND hero = ? ORDER BY run",
        (found.result.seed, found.result.hero),
    )
    own, resent, copied = [], False, False
    for name, player, day, kills, ticks, steps in rows:
        course = Course.unpacked(ticks, steps)
        same = found.course.adds_nothing_to(course)
        if not (same or found.course.borrows_from(course)):
            continue
        if player == run.player:
            own.append(Earlier(name, date.fromisoformat(day), kills, ticks))
            resent |= same and found.course.ticks <= ticks
        else:
            copied = True
    # Somebody's later run may well begin as this player's short one did.
    if copied and not resent:
        raise Refusal("copy", "this is a copy of another player's run")
    return own


def _accept(hall: Hall, sql: Sql, run: Waiting, found: Finding, repeated: list[Earlier]) -> None:
    result, day = found.result, repeated[0].day if repeated else found.day
    scores = {} if run.challenge else boards.scores_of(hall, result, found.cleared_ticks)
    report = RunReport(
        id=run.id,
        status="verified",
        result=Outcome(**result.model_dump(), cleared_ticks=found.cleared_ticks),
        scores={board: score.value for board, score in scores.items()},
        repeats=repeated[0].id if repeated else None,
    )
    if not _close(sql, report):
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
        if hall.content.board[board].by == "kills":
            score = score._replace(value=max(0, score.value - counted))
        entrant = Entrant(run.player, run.id, run.number, result.hero)
        boards.enter(hall, sql, entrant, board, score, day)


def _close(sql: Sql, report: RunReport) -> bool:
    """False if the run has had its verdict, as from a second server on the same file."""
    close = "UPDATE runs SET status = ?, report = ? WHERE id = ? AND status = 'pending'"
    return sql.change(close, report.status, report.model_dump_json(), report.id) > 0
