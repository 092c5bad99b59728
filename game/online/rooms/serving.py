"""Runs a `RoomDirectory` on an event loop, over any library's WebSockets."""

import asyncio
from typing import Protocol

from game.online.rooms.directory import RoomDirectory
from game.online.rooms.peer import Peer

ADVANCE_SECONDS = 1 / 30
REFUSED = 4000
"""The close code that follows a `Refusal`."""
GOODBYE_SECONDS = 5


class RoomSocket(Protocol):
    """None of its methods raises when the connection has closed."""

    async def receive(self) -> str | bytes | None:
        """None once it has closed."""

    async def send(self, text: str) -> None: ...

    async def close(self, code: int, reason: str) -> None: ...


async def keep_time(rooms: RoomDirectory) -> None:
    """Advances every room, until it is cancelled."""
    loop = asyncio.get_running_loop()
    while True:
        rooms.advance()
        await asyncio.sleep(ADVANCE_SECONDS - loop.time() % ADVANCE_SECONDS)


async def serve_connection(rooms: RoomDirectory, code: str, socket: RoomSocket) -> None:
    """Passes one client's messages both ways, until either side hangs up."""
    has_news, refused = asyncio.Event(), asyncio.Event()

    def wake() -> None:
        has_news.set()
        if peer.refusal:
            refused.set()

    peer = rooms.connect(code, wake)
    tasks = [
        asyncio.create_task(_read(rooms, peer, socket)),
        asyncio.create_task(_write(peer, socket, has_news)),
        asyncio.create_task(_give_up(refused)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        rooms.disconnect(peer)
        for task in tasks:
            task.cancel()


async def _read(rooms: RoomDirectory, peer: Peer, socket: RoomSocket) -> None:
    while (data := await socket.receive()) is not None:
        rooms.receive(peer, data)
        # A flood that is already buffered would otherwise keep the clock from running.
        await asyncio.sleep(0)


async def _write(peer: Peer, socket: RoomSocket, has_news: asyncio.Event) -> None:
    while peer.unsent or not peer.refusal:
        await has_news.wait()
        has_news.clear()
        while peer.unsent:
            await socket.send(peer.unsent.popleft())
    await socket.close(REFUSED, peer.refusal.cause)


async def _give_up(refused: asyncio.Event) -> None:
    """A client that does not read would keep `_write` waiting."""
    await refused.wait()
    await asyncio.sleep(GOODBYE_SECONDS)
