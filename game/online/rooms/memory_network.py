"""Rooms and clients with no sockets, threads or clock, for tests and screenshots."""

from collections import deque
from collections.abc import Callable
from random import Random

from data.content import Content
from game.online.rooms.client import RoomClient
from game.online.rooms.directory import RoomDirectory
from game.online.rooms.messages import Loadout, Refusal, RoomSettings
from game.online.rooms.peer import Peer
from game.online.rooms.serving import ADVANCE_SECONDS
from game.online.rooms.ticket import RoomTicket
from game.online.rooms.wire import RoomMessage, decode_from_room


class MemoryNetwork:
    """Time passes only in `advance`. Each way takes `delay` seconds, give or take `jitter`."""

    def __init__(self, delay: float = 0.0, jitter: float = 0.0, seed: int = 0) -> None:
        self.now = self._advance_at = 0.0
        self.rooms = RoomDirectory(max_rooms=100, clock=lambda: self.now)
        self._delay, self._jitter, self._rng = delay, jitter, Random(seed)
        self._clients: dict[RoomClient, MemoryConnection] = {}
        self._connections: list[MemoryConnection] = []

    def open(self, settings: RoomSettings) -> str:
        return self.rooms.open(settings)

    def join(
        self,
        content: Content,
        code: str,
        name: str,
        loadout: Loadout | None = None,
        token: str | None = None,
    ) -> RoomClient:
        return self.rejoin(content, RoomTicket.new("memory", code, name), loadout, token)

    def rejoin(
        self,
        content: Content,
        ticket: RoomTicket,
        loadout: Loadout | None = None,
        token: str | None = None,
    ) -> RoomClient:
        client = RoomClient(content, ticket, token, loadout, self.connect)
        self._clients[client] = self._connections[-1]
        return client

    def connect(self, url: str, hello: str) -> "MemoryConnection":
        """It may be given to a `RoomClient` as `connect`."""
        code = url.rpartition("/")[2]
        self._connections.append(MemoryConnection(self.rooms, code, hello, self._arrival))
        return self._connections[-1]

    def advance(self, seconds: float) -> None:
        """Lets time pass, and polls the clients that it made."""
        self.now += seconds
        for connection in self._connections:
            connection.deliver_to_room(self.now)
        if self.now >= self._advance_at:
            self._advance_at = self.now - self.now % ADVANCE_SECONDS + ADVANCE_SECONDS
            self.rooms.advance()
        for connection in self._connections:
            connection.deliver_to_client(self.now)
        for client in self._clients:
            client.poll()

    def deliver_all(self) -> None:
        """Lets time pass until all that was sent has had its reply."""
        for _ in range(3 + int(2 * (self._delay + self._jitter) / ADVANCE_SECONDS + 1)):
            self.advance(ADVANCE_SECONDS)

    def stall(self, client: RoomClient, seconds: float) -> None:
        self._clients[client].stalled_until = self.now + seconds

    def cut(self, client: RoomClient) -> None:
        """Breaks its connection, until `reconnect`."""
        self._clients[client].hang_up()
        client.connection.inbox.append(None)

    def reconnect(self, client: RoomClient) -> None:
        self._clients[client].dial()

    def _arrival(self) -> float:
        return self.now + self._delay + self._rng.uniform(-self._jitter, self._jitter)


class MemoryConnection:
    def __init__(
        self, rooms: RoomDirectory, code: str, hello: str, arrival: Callable[[], float]
    ) -> None:
        self.inbox: deque[RoomMessage | None] = deque()
        self.stalled_until = 0.0
        self._rooms, self._code, self._hello, self._arrival = rooms, code, hello, arrival
        self._peer: Peer | None = None
        self._to_room: deque[tuple[float, str]] = deque()
        self._to_client: deque[tuple[float, str]] = deque()
        self.dial()

    def dial(self) -> None:
        self._peer = self._rooms.connect(self._code, self._take_unsent)
        self.send(self._hello)

    def hang_up(self) -> None:
        if self._peer:
            self._rooms.disconnect(self._peer)
        self._peer = None
        self._to_room.clear()
        self._to_client.clear()

    def send(self, text: str) -> None:
        if self._peer:
            self._to_room.append((self._arrival(), text))

    def close(self, wait_seconds: float = 0) -> None:
        self.deliver_to_room(float("inf"))
        self.hang_up()
        self.inbox.append(Refusal(cause="closed", reason="you left the room"))

    def deliver_to_room(self, now: float) -> None:
        while self._peer and self._to_room and max(self._to_room[0][0], self.stalled_until) <= now:
            self._rooms.receive(self._peer, self._to_room.popleft()[1])

    def deliver_to_client(self, now: float) -> None:
        while self._to_client and max(self._to_client[0][0], self.stalled_until) <= now:
            self.inbox.append(decode_from_room(self._to_client.popleft()[1]))

    def _take_unsent(self) -> None:
        while self._peer and self._peer.unsent:
            self._to_client.append((self._arrival(), self._peer.unsent.popleft()))
