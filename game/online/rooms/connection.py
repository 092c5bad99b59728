"""A client's connection to a room. It has a thread of its own, so that no frame waits for it."""

import asyncio
import logging
import ssl
import time
from collections import deque
from contextlib import suppress
from threading import Thread
from typing import Protocol

import truststore
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode

from game.online.rooms import limits
from game.online.rooms.messages import Refusal, RoomError
from game.online.rooms.wire import RoomMessage, decode_from_room

OPEN_SECONDS = 10
RECONNECT_SECONDS = 15
RETRY_SECONDS = 1
MAX_ROOM_MESSAGE_BYTES = 2**21
MAX_INBOX = 2**16
_SILENT = logging.Logger("room connection", logging.CRITICAL)


class Connection(Protocol):
    inbox: deque[RoomMessage | None]
    """None marks a break, after which it connects again. A `Refusal` is the last."""

    def send(self, text: str) -> None:
        """What is sent during a break is lost."""

    def close(self, wait_seconds: float = 0) -> None: ...


class _DirectConnect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """It follows none, so that a token reaches only the server that issued it."""
        return exc


class SocketConnection:
    """It says `hello` each time that it connects."""

    def __init__(self, url: str, hello: str) -> None:
        self.inbox: deque[RoomMessage | None] = deque()
        self._url, self._hello = url, hello
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._closed = False
        self._heard_at: float | None = None
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._run, name="room", daemon=True)
        self._thread.start()

    def send(self, text: str) -> None:
        self._post(text)

    def close(self, wait_seconds: float = 0) -> None:
        self._closed = True
        self._post(None)
        self._thread.join(wait_seconds)

    def _post(self, text: str | None) -> None:
        with suppress(RuntimeError):  # The loop has ended.
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, text)

    def _run(self) -> None:
        refusal = Refusal(cause="strange", reason="the connection failed")
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                refusal = runner.run(self._stay_connected())
        finally:
            self.inbox.append(refusal)

    async def _stay_connected(self) -> Refusal:
        while not self._closed:
            try:
                await self._connect_once()
            except RoomError as error:
                gone = self._heard_at and error.refusal.cause in ("code", "started")
                return _lost("the room is gone") if gone else error.refusal
            except (OSError, EOFError, WebSocketException) as error:
                if self._heard_at is None:
                    return _first_failure(error)
                if time.monotonic() - self._heard_at > RECONNECT_SECONDS:
                    return _lost(f"the connection to the room was lost: {error}")
                self.inbox.append(None)
                await asyncio.sleep(RETRY_SECONDS)
        return Refusal(cause="closed", reason="you left the room")

    async def _connect_once(self) -> None:
        secure = self._url.startswith("wss")
        async with _DirectConnect(
            self._url,
            ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if secure else None,
            proxy=None,
            compression=None,
            user_agent_header=None,
            max_size=MAX_ROOM_MESSAGE_BYTES,
            open_timeout=OPEN_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PONG_SECONDS,
            close_timeout=1,
            logger=_SILENT,
        ) as socket:
            if self._heard_at:
                self._outbox = asyncio.Queue()
            if self._closed:
                return
            await socket.send(self._hello)
            writing = asyncio.create_task(self._write(socket))
            try:
                await self._read(socket)
            finally:
                writing.cancel()

    async def _write(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while (text := await self._outbox.get()) is not None:
                await socket.send(text)
            await socket.close()

    async def _read(self, socket: ClientConnection) -> None:
        heard = False
        try:
            async with asyncio.timeout(OPEN_SECONDS):
                data = await socket.recv(decode=True)
            while True:
                self._deliver(data)
                heard = True
                data = await socket.recv(decode=True)
        except ConnectionClosed as error:
            if error.rcvd and error.rcvd.code == CloseCode.MESSAGE_TOO_BIG:
                raise RoomError("too_large", error.rcvd.reason) from None
            if not self._closed:
                raise
        finally:
            if heard:
                self._heard_at = time.monotonic()

    def _deliver(self, text: str) -> None:
        try:
            message = decode_from_room(text)
        except RoomError as error:
            raise RoomError("strange", str(error)) from None
        if isinstance(message, Refusal):
            raise RoomError(message.cause, message.reason[:500], message.edition)
        if len(self.inbox) >= MAX_INBOX:
            raise RoomError("lost", "this game stopped reading what the room sent")
        self.inbox.append(message)


def _lost(reason: str) -> Refusal:
    return Refusal(cause="lost", reason=reason)


def _first_failure(error: Exception) -> Refusal:
    status = error.response.status_code if isinstance(error, InvalidStatus) else None
    if isinstance(error, ssl.SSLCertVerificationError):
        return Refusal(cause="certificate", reason=str(error))
    if status == 429:
        return Refusal(cause="rate", reason="the host has too many connections")
    hung_up = isinstance(error, ConnectionClosed) or isinstance(error.__cause__, EOFError | OSError)
    # A proxy returns these three when the server behind it is down.
    if isinstance(error, OSError) or hung_up or status in (502, 503, 504):
        return Refusal(cause="unreachable", reason=f"the room does not answer: {error}")
    return Refusal(cause="strange", reason=f"what answered is not a room: {error}")
