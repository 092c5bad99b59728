"""Has the workers check each rated match, in the order in which they ended. The queue is the
`matches` table."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread

from game.online import ApiError
from game.online.rooms.compatibility import edition_of
from game.online.rooms.messages import Edition
from game.versus.referee import MatchRecord
from tools.server.context import ServerContext
from tools.server.verification.worker import Verifiers
from tools.server.versus import matches
from tools.server.versus.field_check import FieldCheck
from tools.server.worker_process import WorkerDiedError, WorkerUnavailableError

RETRY_SECONDS = 5
MOST_DEATHS = 2
"""Of workers, on one match. The first may be an accident."""

_NEXT = "SELECT number, play, deaths FROM matches WHERE status = 'pending' ORDER BY number LIMIT 1"
_log = logging.getLogger("uvicorn.error")


class MatchJudge:
    """The `Rater` of the server's versus rooms."""

    def __init__(self, server: ServerContext, verifiers: Verifiers) -> None:
        self._server, self._verifiers = server, verifiers
        self._edition = edition_of(server.content)
        self._woken, self._stopping = Event(), Event()
        # Storing has its own thread, so that it waits for no check and holds up no room.
        self._writer = ThreadPoolExecutor(1, "matches")
        self._thread = Thread(target=self._run, name="judge", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Waits for matches to be stored, but not to be checked: those stay pending."""
        self._stopping.set()
        self._woken.set()
        self._writer.shutdown()

    def rates(self, edition: Edition) -> bool:
        return (edition.rules, edition.content) == (self._edition.rules, self._edition.content)

    def submit(self, match_id: str, players: Sequence[str], record: MatchRecord) -> None:
        if not self._stopping.is_set():
            self._writer.submit(self._store, match_id, players, record)

    def _store(self, match_id: str, players: Sequence[str], record: MatchRecord) -> None:
        try:
            matches.store_match(self._server, match_id, players, record)
        except Exception:
            _log.exception("cannot store a match")
        self._woken.set()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                if not self._judge_next():
                    self._woken.wait()
                    self._woken.clear()
            except Exception as error:
                if not (self._stopping.is_set() or isinstance(error, WorkerUnavailableError)):
                    _log.exception("cannot verify matches just now")
                self._stopping.wait(RETRY_SECONDS)

    def _judge_next(self) -> bool:
        """Returns False if no match is pending."""
        with self._server.db.read() as sql:
            if not (row := sql.row(_NEXT)):
                return False
            number, play, deaths = row
            seats = sql.rows("SELECT seat FROM match_seats WHERE match = ?", number)
        fault: str | None = "it ends the worker that verifies it"
        died = False
        try:
            if deaths < MOST_DEATHS:
                fault = self._first_fault(play, [seat for (seat,) in seats])
        except WorkerDiedError:
            died = True
        if self._stopping.is_set():
            return True
        with self._server.db.write() as sql:
            if died:
                sql.change("UPDATE matches SET deaths = deaths + 1 WHERE number = ?", number)
            elif fault:
                matches.void_match(sql, number, fault)
            else:
                matches.rate_match(sql, number)
        return True

    def _first_fault(self, play: bytes, seats: list[int]) -> str | None:
        for seat in seats:
            if self._stopping.is_set():
                break
            if isinstance(verdict := self._verifiers.verify(FieldCheck(play, seat)), ApiError):
                return f"seat {seat + 1}: {verdict.reason}"
        return None
