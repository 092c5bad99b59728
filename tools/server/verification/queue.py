"""Passes pending runs to the workers, and stores their verdicts. The queue is the `runs` table."""

import json
import logging
import time
import zlib
from concurrent.futures import Future
from threading import Event, Thread
from typing import NamedTuple

from game.online import ApiError
from tools.server.context import ServerContext
from tools.server.store.database import SqlConnection
from tools.server.tournaments.attempts import terms_of_run
from tools.server.verification.verdicts import QueuedRun, record_verdict
from tools.server.verification.verifier import Submission, VerifiedRun
from tools.server.verification.worker import LocalVerifiers, Verifiers
from tools.server.worker_process import WorkerDiedError, WorkerUnavailableError

RETRY_SECONDS = 5
"""The wait after an error of the server's own, such as a full disk, and between looks at whether
a cluster has grown."""

_NEXT_RUN = (
    "SELECT number, id, player, received, challenge FROM runs WHERE status = 'pending'"
    " AND number NOT IN (SELECT value FROM json_each(?)) ORDER BY tries, number LIMIT 1"
)
_GHOST_REPLAY = (
    "SELECT replay FROM challenges JOIN runs ON runs.id = challenges.run"
    " JOIN replays ON replays.run = number WHERE challenges.id = ?"
)
_CLAIMED_SEED = (
    "WITH sent(replay) AS (SELECT CAST(? AS TEXT))"
    " SELECT json_extract(replay, '$.play.config.seed') FROM sent WHERE json_valid(replay)"
)
_log = logging.getLogger("uvicorn.error")


class _TakenRun(NamedTuple):
    """A run that a worker has, or whose verdict is not yet stored."""

    run: QueuedRun
    seed: object
    verdict: Future[VerifiedRun | ApiError]

    @property
    def has_verdict(self) -> bool:
        return self.verdict.done() and not self.verdict.exception()


class VerificationQueue:
    """One thread stores every verdict. Of runs on one seed it stores the earlier first, since the
    later may be a copy of it, so the verdicts do not depend on which worker is faster."""

    def __init__(self, server: ServerContext, verifiers: Verifiers | None = None) -> None:
        self._server = server
        self._verifiers = verifiers or LocalVerifiers(server.content, server.limits)
        self._taken: list[_TakenRun] = []
        self._crashed_once: set[int] = set()
        self._last_warning = ""
        self._stopping = Event()
        self._thread = Thread(target=self._run, name="verification", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Stops at once. The runs that are being verified stay pending."""
        self._stopping.set()
        self._server.run_queued.set()
        while self._thread.is_alive() or not all(one.verdict.done() for one in self._taken):
            self._verifiers.interrupt()
            time.sleep(0.02)
        self._verifiers.close()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._store_finished()
                while self._has_waiting_run() and self._busy_count() < self._verifiers.capacity():
                    self._start_next()
                self._server.run_queued.wait(RETRY_SECONDS if self._taken else None)
                self._server.run_queued.clear()
            except WorkerUnavailableError as error:
                if str(error) != self._last_warning and not self._stopping.is_set():
                    _log.warning("runs stay in the queue: %s", error)
                self._last_warning = str(error)
                self._stopping.wait(RETRY_SECONDS)
            except Exception:
                if not self._stopping.is_set():
                    _log.exception("cannot verify runs just now")
                    self._stopping.wait(RETRY_SECONDS)

    def _busy_count(self) -> int:
        """A failed run counts until it is back in the queue, so that no other takes its turn."""
        return sum(not taken.has_verdict for taken in self._taken)

    def _has_waiting_run(self) -> bool:
        with self._server.db.read() as sql:
            return not self._stopping.is_set() and self._next_run(sql) is not None

    def _next_run(self, sql: SqlConnection) -> QueuedRun | None:
        row = sql.row(_NEXT_RUN, json.dumps([taken.run.number for taken in self._taken]))
        return QueuedRun(*row) if row else None

    def _start_next(self) -> None:
        with self._server.db.write() as sql:
            if not (run := self._next_run(sql)):
                return
            # If this run brings down the whole server, it is last in the queue after the restart.
            sql.change("UPDATE runs SET tries = tries + 1 WHERE number = ?", run.number)
            submission = _submission(sql, run)
        with self._server.db.read() as sql:
            seed = sql.value(_CLAIMED_SEED, zlib.decompress(submission.replay))
        taken = _TakenRun(run, seed, Future())
        Thread(target=self._verify, args=[submission, taken], name="verifier", daemon=True).start()
        self._taken.append(taken)

    def _verify(self, submission: Submission, taken: _TakenRun) -> None:
        try:
            taken.verdict.set_result(self._verifiers.verify(submission))
        except Exception as error:
            taken.verdict.set_exception(error)
        self._server.run_queued.set()

    def _store_finished(self) -> None:
        unfinished_seeds = set()
        for taken in list(self._taken):
            if not taken.verdict.done() or taken.seed in unfinished_seeds:
                unfinished_seeds.add(taken.seed)
            elif not self._stopping.is_set():
                self._taken.remove(taken)
                self._store(taken)

    def _store(self, taken: _TakenRun) -> None:
        run = taken.run
        try:
            verdict = taken.verdict.result()
        except WorkerDiedError:
            # One death may be an accident.
            if run.number not in self._crashed_once:
                self._crashed_once.add(run.number)
                return
            verdict = ApiError("crashed", "this run cannot be played: it ends the worker")
        except WorkerUnavailableError:
            with self._server.db.write() as sql:  # It keeps its place in the queue.
                sql.change("UPDATE runs SET tries = tries - 1 WHERE number = ?", run.number)
            raise
        record_verdict(self._server, run, verdict)
        self._crashed_once.discard(run.number)
        self._last_warning = ""


def _submission(sql: SqlConnection, run: QueuedRun) -> Submission:
    replay = sql.value("SELECT replay FROM replays WHERE run = ?", run.number)
    rules = sql.value("SELECT rules FROM runs WHERE number = ?", run.number)
    return Submission(
        replay,
        run.received,
        sql.value(_GHOST_REPLAY, run.challenge),
        rules,
        terms_of_run(sql, run.id),
    )
