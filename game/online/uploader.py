"""Carries finished runs to the server, and brings back the verdicts.

A run leaves the outbox only with its verdict, and the server knows a run that it has had before.
So a kill at any point, or a second copy of the game, can at worst repeat a harmless request.
"""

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
}
"""What a server refuses at the door, and would refuse again."""


class RunUploader:
    """Serves one account. It makes no request while the outbox is empty."""

    def __init__(self, satchel: ClientStore, account: Account) -> None:
        self.parcels: dict[str, PendingUpload] = {}
        """Replaced whole at each change, so that a frame may read it."""
        self._satchel, self._address = satchel, account.address
        self._line = HttpClient(account.address, account.token)
        self._unsaved: dict[str, tuple[PendingUpload, bytes]] = {}
        self._showing, self._woken, self._stopped = RLock(), Event(), False
        # The disk has a thread of its own, so that a silent server cannot cost a run.
        self._packer = ThreadPoolExecutor(1, "outbox")
        Thread(target=self._go_round, name="courier", daemon=True).start()

    def take(self, key: str, replay: Replay, challenge: str | None) -> None:
        with self._showing:
            if key not in self.parcels and not self._stopped:
                parcel = PendingUpload(key, "waiting", challenge=challenge)
                self._show(parcel)
                self._packer.submit(self._pack, parcel, replay)

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        """Waits for the disk, and not for the network."""
        with self._showing:
            self._stopped = True
        self.wake()
        self._packer.shutdown()

    def _pack(self, parcel: PendingUpload, replay: Replay) -> None:
        data = replay.model_dump_json().encode()
        try:
            self._satchel.pack(self._address, parcel, data)
        except ApiError:
            self._unsaved[parcel.key] = parcel, data
        self.wake()

    def _go_round(self) -> None:
        pause = FIRST_RETRY_SECONDS
        while not self._stopped:
            asked = self._round()
            unsettled = any(one.state in ("waiting", "pending") for one in self.parcels.values())
            woken = self._woken.wait(max(pause, asked) if unsettled else None)
            self._woken.clear()
            pause = FIRST_RETRY_SECONDS if woken else min(pause * 1.3, MAX_RETRY_SECONDS)

    def _round(self) -> float:
        """Gives the seconds that the server has asked to be left alone."""
        parcels: dict[str, PendingUpload] = {}
        with suppress(ApiError):
            parcels = {one.key: one for one in self._satchel.parcels(self._address)}
        parcels |= {key: parcel for key, (parcel, _) in self._unsaved.copy().items()}
        self._show(*filter(self._is_news, parcels.values()))
        for parcel in parcels.values():
            if parcel.state in ("waiting", "pending") and not self._stopped:
                try:
                    self._note(self._moved_on(parcel))
                except ApiError as refusal:
                    waiting = (one for one in self.parcels.values() if one.state == "waiting")
                    self._show(*(one._replace(cause=refusal.cause) for one in waiting))
                    # A proxy may balk at one run, which must not hold up those behind it.
                    if refusal.cause not in ("strange", "request"):
                        return min(refusal.retry_after or 0, MAX_RETRY_SECONDS)
        return 0

    def _is_news(self, stored: PendingUpload) -> bool:
        """Why a run waits is not stored, and stays on show from one try to the next."""
        return stored.key not in self.parcels or stored.state != "waiting"

    def _moved_on(self, parcel: PendingUpload) -> PendingUpload:
        try:
            report = self._report(parcel)
        except ApiError as refusal:
            if refusal.cause in _PERMANENT_CAUSES:
                return parcel._replace(state="rejected", cause=refusal.cause)
            if refusal.cause == "missing" and parcel.run:
                # The server has gone back to a backup from before this run.
                return parcel._replace(state="waiting", run=None)
            raise
        if report is None:
            return parcel
        return parcel._replace(state=report.status, cause=report.cause, run=report.id)

    def _report(self, parcel: PendingUpload) -> RunReport | None:
        if parcel.run:
            return self._line.request(RunReport, "GET", f"runs/{parcel.run}")
        unsaved = self._unsaved.get(parcel.key)
        replay = unsaved[1] if unsaved else self._satchel.replay(self._address, parcel.key)
        if replay is None:
            return None  # Another copy of the game has just had its verdict.
        if len(replay) > MAX_REPLAY_BYTES:
            raise ApiError("too_large", "the replay is larger than a server takes")
        if _has_other_rules(replay):
            raise ApiError("rules", "a run on another release's rules is not ranked")
        route = f"runs?challenge={parcel.challenge}" if parcel.challenge else "runs"
        return self._line.request(RunReport, "POST", route, replay)

    def _note(self, parcel: PendingUpload) -> None:
        if unsaved := self._unsaved.get(parcel.key):
            self._unsaved[parcel.key] = parcel, unsaved[1]
        else:
            self._satchel.mark(self._address, parcel)
        self._show(parcel)

    def _show(self, *parcels: PendingUpload) -> None:
        with self._showing:
            self.parcels = self.parcels | {parcel.key: parcel for parcel in parcels}


class _ReplayHeader(BaseModel):
    rules: int


def _has_other_rules(replay: bytes) -> bool:
    try:
        return _ReplayHeader.model_validate_json(replay).rules != RULES_VERSION
    except ValidationError:
        return False  # The server says what is wrong with it.
