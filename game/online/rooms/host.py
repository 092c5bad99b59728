"""A room in the player's own game."""

import asyncio
import logging
import socket
from contextlib import suppress
from http import HTTPStatus
from threading import Event, Thread

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from game.online.protocol import DEFAULT_PORT
from game.online.rooms import limits
from game.online.rooms.directory import RoomDirectory
from game.online.rooms.local_addresses import local_addresses
from game.online.rooms.messages import RoomSettings
from game.online.rooms.serving import keep_time, serve_connection

ROUTE = "/v1/rooms/"
MAX_CONNECTIONS = 32
CLOSING_SECONDS = 1
_ALL_INTERFACES = "0.0.0.0"
_SILENT = logging.Logger("room host", logging.CRITICAL)
"""Whatever else connects to an open port is no concern of the player's."""


class RoomHost:
    """Serves one room on a thread of its own, at the route that a server has for it.

    It listens on that IPv4 interface, and on any free port if `port` is taken. Raises `OSError`."""

    def __init__(self, settings: RoomSettings, interface: str, port: int = DEFAULT_PORT) -> None:
        try:
            self._listener = socket.create_server((interface, port))
        except OSError:
            self._listener = socket.create_server((interface, 0))
        self._interface = interface
        self._rooms = RoomDirectory(max_rooms=1)
        self._connections = 0
        self._closing = Event()
        self.port: int = self._listener.getsockname()[1]
        self.code = self._rooms.open(settings)
        self.addresses = [
            ip if self.port == DEFAULT_PORT else f"{ip}:{self.port}"
            for ip in (local_addresses() if interface == _ALL_INTERFACES else [interface])
        ]
        """What a friend on the same network types."""
        self._thread = Thread(target=lambda: asyncio.run(self._serve()), name="host", daemon=True)
        self._thread.start()

    @property
    def own_address(self) -> str:
        """Where the host's own game joins."""
        ip = "127.0.0.1" if self._interface == _ALL_INTERFACES else self._interface
        return f"http://{ip}:{self.port}"

    def close(self, wait_seconds: float = 0) -> None:
        """Tells the players that the room has closed. Wait for that if the game is to exit."""
        self._closing.set()
        self._thread.join(wait_seconds)

    async def _serve(self) -> None:
        async with serve(
            self._serve_one,
            sock=self._listener,
            process_request=self._check,
            compression=None,
            server_header=None,
            max_size=limits.MAX_FRAME_BYTES,
            open_timeout=limits.HELLO_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PONG_SECONDS,
            close_timeout=CLOSING_SECONDS,
            logger=_SILENT,
        ):
            clock = asyncio.create_task(keep_time(self._rooms))
            while not self._closing.is_set():
                await asyncio.sleep(0.1)
            clock.cancel()
            self._rooms.close()
            with suppress(TimeoutError):
                async with asyncio.timeout(CLOSING_SECONDS):
                    while self._connections:
                        await asyncio.sleep(0.01)

    def _check(self, connection: ServerConnection, request: Request) -> Response | None:
        if not request.path.startswith(ROUTE):
            return connection.respond(HTTPStatus.NOT_FOUND, "This is a Lanternhold room.\n")
        if self._connections >= MAX_CONNECTIONS:
            return connection.respond(HTTPStatus.TOO_MANY_REQUESTS, "Too many connections.\n")
        return None

    async def _serve_one(self, connection: ServerConnection) -> None:
        assert connection.request
        code = connection.request.path.removeprefix(ROUTE)
        self._connections += 1
        try:
            await serve_connection(self._rooms, code, _HostSocket(connection))
        finally:
            self._connections -= 1


class _HostSocket:
    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection

    async def receive(self) -> str | bytes | None:
        try:
            return await self._connection.recv()
        except ConnectionClosed:
            return None

    async def send(self, text: str) -> None:
        with suppress(ConnectionClosed):
            await self._connection.send(text)

    async def close(self, code: int, reason: str) -> None:
        await self._connection.close(code, reason)
