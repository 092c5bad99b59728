"""Takes runs from the queue to the worker, one at a time. The queue is the database itself."""

import logging
from threading import Event, Thread

from game.online import ApiError
from tools.server.context import ServerContext
from tools.server.verification.verdicts import QueuedRun, record_verdict
from tools.server.verification.verifier import Submission
from tools.server.verification.worker import VerifierProcess, WorkerDiedError

RETRY_SECONDS = 5
"""After a fault of the server's own, such as a full disk."""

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
        self._suspects: set[int] = set()
        self._stopping = Event()
        self._thread = Thread(target=self._serve, name="clerk", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """A run that is being played stays in the queue."""
        self._stopping.set()
        self._server.arrived.set()
        while self._thread.is_alive():
            self._worker.kill()
            self._thread.join(0.05)
        self._worker.close()

    def _serve(self) -> None:
        while not self._stopping.is_set():
            try:
                if not self._take_one():
                    self._server.arrived.wait()
                    self._server.arrived.clear()
            except Exception:
                if not self._stopping.is_set():
                    logging.getLogger("uvicorn.error").exception("cannot verify runs just now")
                    self._stopping.wait(RETRY_SECONDS)

    def _take_one(self) -> bool:
        with self._server.db.write() as sql:
            if not (row := sql.row(_NEXT_RUN)):
                return False
            run = QueuedRun(*row)
            # Should this run bring down the whole server, it is last in the queue at the restart.
            sql.change("UPDATE runs SET tries = tries + 1 WHERE number = ?", run.number)
            replay = sql.value("SELECT replay FROM replays WHERE run = ?", run.number)
            rules = sql.value("SELECT rules FROM runs WHERE number = ?", run.number)
            case = Submission(replay, run.received, sql.value(_GHOST_REPLAY, run.challenge), rules)
        try:
            verdict = self._worker.judge(case)
        except WorkerDiedError:
            # One death may be an accident.
            if self._stopping.is_set() or run.number not in self._suspects:
                self._suspects.add(run.number)
                return True
            verdict = ApiError("crashed", "this run cannot be played: it ends the worker")
        record_verdict(self._server, run, verdict)
        self._suspects.discard(run.number)
        return True
