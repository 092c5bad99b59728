"""Sends the outbox's runs to the server on another thread, and polls for their verdicts.

A run stays in the outbox until it has a verdict, and the server recognises a run that it already
has. So a kill at any point, or a second copy of the game, at worst repeats a harmless request."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event, RLock, Thread

from pydantic import BaseModel, ValidationError

from data.releases import RULES_VERSION
from game.online.errors import ApiError, ErrorCause
from game.online.http import HttpClient
from game.online.protocol import MAX_REPLAY_BYTES, RunReport
from game.online.storage import Account, ClientStore, PendingUpload
from game.replay import Replay

FIRST_RETRY_SECONDS = 0.25
MAX_RETRY_SECONDS = 120.0
_PERMANENT_CAUSES: set[ErrorCause] = {
    "damaged",
    "too_large",
    "rules",
    "content",
    "pack",
    "challenge",
    "attempt",
}
"""Refusals of an upload that a retry would not change."""


class RunUploader:
    """Uploads one account's runs. It makes no request while the outbox is empty."""

    def __init__(self, store: ClientStore, account: Account) -> None:
        self.uploads: dict[str, PendingUpload] = {}
        """It is replaced whole at each change, so that a frame can read it with no lock."""
        self._store, self._address = store, account.address
        self._http = HttpClient(account.address, account.token)
        self._unsaved: dict[str, tuple[PendingUpload, bytes]] = {}
        """The uploads that could not be written to disk, with their replays."""
        self._lock, self._woken, self._stopped = RLock(), Event(), False
        # Writing has its own thread, so a run is stored even while a request hangs.
        self._writer = ThreadPoolExecutor(1, "outbox")
        Thread(target=self._run, name="uploader", daemon=True).start()

    def add(self, key: str, replay: Replay, challenge: str | None, attempt: str | None) -> None:
        with self._lock:
            if key not in self.uploads and not self._stopped:
                upload = PendingUpload(key, "waiting", challenge=challenge, attempt=attempt)
                self._publish(upload)
                self._writer.submit(self._save_new, upload, replay)

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        """Waits for pending writes, but not for the network."""
        with self._lock:
            self._stopped = True
        self.wake()
        self._writer.shutdown()

    def _save_new(self, upload: PendingUpload, replay: Replay) -> None:
        data = replay.model_dump_json().encode()
        try:
            self._store.add_upload(self._address, upload, data)
        except ApiError:
            self._unsaved[upload.key] = upload, data
        self.wake()

    def _run(self) -> None:
        delay = FIRST_RETRY_SECONDS
        while not self._stopped:
            retry_after = self._process_outbox()
            unfinished = any(not upload.finished for upload in self.uploads.values())
            woken = self._woken.wait(max(delay, retry_after) if unfinished else None)
            self._woken.clear()
            delay = FIRST_RETRY_SECONDS if woken else min(delay * 1.3, MAX_RETRY_SECONDS)

    def _process_outbox(self) -> float:
        """Tries each unfinished upload once. Returns the seconds that the server asks to wait."""
        uploads: dict[str, PendingUpload] = {}
        with suppress(ApiError):
            uploads = {upload.key: upload for upload in self._store.uploads(self._address)}
        uploads |= {key: upload for key, (upload, _) in self._unsaved.copy().items()}
        self._publish(*filter(self._should_publish, uploads.values()))
        for upload in uploads.values():
            if not upload.finished and not self._stopped:
                try:
                    self._save_state(self._advance(upload))
                except ApiError as error:
                    waiting = (other for other in self.uploads.values() if other.state == "waiting")
                    self._publish(*(other._replace(cause=error.cause) for other in waiting))
                    # A proxy may refuse one run, which must not hold up those behind it.
                    if error.cause not in ("strange", "request"):
                        return min(error.retry_after or 0, MAX_RETRY_SECONDS)
        return 0

    def _should_publish(self, stored: PendingUpload) -> bool:
        """A stored `waiting` row lacks the reason for its wait, so it must not replace the one
        shown."""
        return stored.key not in self.uploads or stored.state != "waiting"

    def _advance(self, upload: PendingUpload) -> PendingUpload:
        """The upload's state after one request to the server."""
        try:
            report = self._send_or_poll(upload)
        except ApiError as error:
            if error.cause in _PERMANENT_CAUSES:
                return upload._replace(state="rejected", cause=error.cause)
            if error.cause == "missing" and upload.run:
                # The server has gone back to a backup from before this run.
                return upload._replace(state="waiting", run=None)
            raise
        if report is None:
            return upload
        return upload._replace(state=report.status, cause=report.cause, run=report.id)

    def _send_or_poll(self, upload: PendingUpload) -> RunReport | None:
        if upload.run:
            return self._http.request(RunReport, "GET", f"runs/{upload.run}")
        unsaved = self._unsaved.get(upload.key)
        replay = unsaved[1] if unsaved else self._store.replay(self._address, upload.key)
        if replay is None:
            return None  # Another copy of the game has just had its verdict.
        if len(replay) > MAX_REPLAY_BYTES:
            raise ApiError("too_large", "the replay is larger than a server takes")
        if _has_other_rules(replay):
            raise ApiError("rules", "a run on another release's rules is not ranked")
        route = f"runs?challenge={upload.challenge}" if upload.challenge else "runs"
        route += f"?attempt={upload.attempt}" if upload.attempt else ""
        return self._http.request(RunReport, "POST", route, replay)

    def _save_state(self, upload: PendingUpload) -> None:
        if unsaved := self._unsaved.get(upload.key):
            self._unsaved[upload.key] = upload, unsaved[1]
        else:
            self._store.update_upload(self._address, upload)
        self._publish(upload)

    def _publish(self, *uploads: PendingUpload) -> None:
        with self._lock:
            self.uploads = self.uploads | {upload.key: upload for upload in uploads}


class _ReplayHeader(BaseModel):
    rules: int


def _has_other_rules(replay: bytes) -> bool:
    try:
        return _ReplayHeader.model_validate_json(replay).rules != RULES_VERSION
    except ValidationError:
        return False  # The server says what is wrong with it.
