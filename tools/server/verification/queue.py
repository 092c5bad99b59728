"""Passes pending runs to the worker process, one at a time. The queue is the `runs` table."""

import logging
from threading import Event, Thread

from game.online import ApiError
from tools.server.context import ServerContext
from tools.server.verification.verdicts import QueuedRun, record_verdict
from tools.server.verification.verifier import Submission
from tools.server.verification.worker import VerifierProcess, WorkerDiedError

RETRY_SECONDS = 5
"""The wait after an error of the server's own, such as a full disk."""

_NEXT_RUN = (
    "SELECT number, id, player, received, challenge FROM runs WHERE status = 'pending'"
    " ORDER BY tries, number LIMIT 1"
)
_GHOST_REPLAY = (
    "SELECT replay FROM challenges JOIN runs ON runs.id = challenges.run"
    " JOIN replays ON replays.run = number WHERE challenges.id = ?"
)


class VerificationQueue:
    def __init__(self, server: ServerContext) -> None:
        self._server, self._worker = server, VerifierProcess(server.content, server.limits)
        self._crashed_once: set[int] = set()
        self._stopping = Event()
        self._thread = Thread(target=self._run, name="verification", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Stops at once. A run that is being verified stays pending."""
        self._stopping.set()
        self._server.run_queued.set()
        while self._thread.is_alive():
            self._worker.kill()
            self._thread.join(0.05)
        self._worker.close()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                if not self._verify_next():
                    self._server.run_queued.wait()
                    self._server.run_queued.clear()
            except Exception:
                if not self._stopping.is_set():
                    logging.getLogger("uvicorn.error").exception("cannot verify runs just now")
                    self._stopping.wait(RETRY_SECONDS)

    def _verify_next(self) -> bool:
        """Verifies the next pending run. Returns False if there is none."""
        with self._server.db.write() as sql:
            if not (row := sql.row(_NEXT_RUN)):
                return False
            run = QueuedRun(*row)
            # If this run brings down the whole server, it is last in the queue after the restart.
            sql.change("UPDATE runs SET tries = tries + 1 WHERE number = ?", run.number)
            replay = sql.value("SELECT replay FROM replays WHERE run = ?", run.number)
            rules = sql.value("SELECT rules FROM runs WHERE number = ?", run.number)
            submission = Submission(
                replay, run.received, sql.value(_GHOST_REPLAY, run.challenge), rules
            )
        try:
            verdict = self._worker.verify(submission)
        except WorkerDiedError:
            # One death may be an accident.
            if self._stopping.is_set() or run.number not in self._crashed_once:
                self._crashed_once.add(run.number)
                return True
            verdict = ApiError("crashed", "this run cannot be played: it ends the worker")
        record_verdict(self._server, run, verdict)
        self._crashed_once.discard(run.number)
        return True
