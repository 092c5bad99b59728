"""A TCP proxy on loopback that behaves like a bad network."""

import asyncio
import socket
import time
from contextlib import suppress
from random import Random
from threading import Thread
from typing import Self

LOOPBACK = "127.0.0.1"


class SlowProxy:
    """Passes connections on to a port of this machine. A round trip through it takes `round_trip`
    seconds, give or take `jitter`. Bytes keep their order, as in TCP."""

    def __init__(self, port: int, round_trip: float = 0, jitter: float = 0, seed: int = 0) -> None:
        self.bytes = {"up": 0, "down": 0}
        self._port, self._round_trip, self._jitter = port, round_trip, jitter
        self._rng = Random(seed)
        self._stalled_until = 0.0
        self._writers: set[asyncio.StreamWriter] = set()
        self._listener = socket.create_server((LOOPBACK, 0))
        self.address = f"http://{LOOPBACK}:{self._listener.getsockname()[1]}"
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, name="proxy", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def stall(self, seconds: float) -> None:
        """Holds back all bytes for this long, and then lets them through."""
        self._stalled_until = time.monotonic() + seconds

    def cut(self) -> None:
        """Breaks the open connections. New ones may be made."""
        self._loop.call_soon_threadsafe(self._abort_all)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        async with await asyncio.start_server(self._pass_on, sock=self._listener):
            await self._closing.wait()
            self._abort_all()

    def _abort_all(self) -> None:
        for writer in self._writers:
            writer.transport.abort()

    async def _pass_on(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        writers = {writer}
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self._port)
            writers.add(far_writer)
            self._writers |= writers
            await asyncio.gather(
                self._carry(reader, far_writer, "up"), self._carry(far_reader, writer, "down")
            )
        self._writers -= writers
        for one in writers:
            one.close()

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, direction: str
    ) -> None:
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        delivering = asyncio.create_task(self._deliver(on_the_way, writer))
        with suppress(OSError):
            while data := await reader.read(2**16):
                self.bytes[direction] += len(data)
                on_the_way.put_nowait((self._arrival(), data))
        on_the_way.put_nowait((self._arrival(), b""))
        await delivering

    async def _deliver(
        self, on_the_way: asyncio.Queue[tuple[float, bytes]], writer: asyncio.StreamWriter
    ) -> None:
        while True:
            arrival, data = await on_the_way.get()
            while (early := max(arrival, self._stalled_until) - time.monotonic()) > 0:
                await asyncio.sleep(early)
            if not data or writer.is_closing():
                writer.close()
                return
            writer.write(data)

    def _arrival(self) -> float:
        round_trip = self._round_trip + self._rng.uniform(-self._jitter, self._jitter)
        return time.monotonic() + round_trip / 2
