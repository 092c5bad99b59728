"""The open rooms of a server or of a hosting game, and the way from a connection to its room."""

import logging
import time
from collections.abc import Callable

from game.online.errors import ApiError
from game.online.protocol import PlayerInfo
from game.online.rooms import limits
from game.online.rooms.codes import new_room_code, normalise_room_code
from game.online.rooms.coop_relay import CoopRelay
from game.online.rooms.messages import Hello, Refusal, RoomError, RoomKind, RoomSettings
from game.online.rooms.peer import Peer
from game.online.rooms.relay import RelayFactory
from game.online.rooms.room import Room
from game.online.rooms.versus_relay import VersusRelay
from game.online.rooms.wire import decode_from_client, decode_hello

RELAYS: dict[RoomKind, RelayFactory] = {"coop": CoopRelay, "versus": VersusRelay}


class RoomDirectory:
    """It knows no socket, and is for one thread. `identify` gives the player who has a token."""

    def __init__(
        self,
        max_rooms: int,
        identify: Callable[[str], PlayerInfo | None] | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.relays = dict(RELAYS)
        self._max_rooms, self._identify, self._clock = max_rooms, identify, clock
        self._rooms: dict[str, Room] = {}
        self._peers: dict[Peer, Room | None] = {}
        """Each one's room, once it has said hello."""

    def open(self, settings: RoomSettings) -> str:
        """Returns the new room's code. Raises `ApiError` if there are too many."""
        if len(self._rooms) >= self._max_rooms:
            raise ApiError("busy", f"the limit is {self._max_rooms} open rooms", 60)
        while (code := new_room_code()) in self._rooms:
            pass
        self._rooms[code] = Room(settings, self.relays[settings.kind], self._clock)
        return code

    def find(self, code: str) -> Room | None:
        return self._rooms.get(normalise_room_code(code) or "")

    def connect(self, code: str, wake: Callable[[], object]) -> Peer:
        peer = Peer(code, wake, self._clock())
        self._peers[peer] = None
        return peer

    def receive(self, peer: Peer, data: str | bytes) -> None:
        if peer.refusal:
            return
        try:
            text = peer.admit(data, self._clock())
            if room := self._peers[peer]:
                room.receive(peer, decode_from_client(text))
            else:
                self._join(peer, decode_hello(text))
        except RoomError as error:
            self._drop(peer, error.refusal)

    def disconnect(self, peer: Peer) -> None:
        if room := self._peers.pop(peer, None):
            room.leave(peer)

    def advance(self) -> None:
        """Call it about 30 times a second."""
        now = self._clock()
        for peer, room in list(self._peers.items()):
            if not room and now - peer.connected_at > limits.HELLO_SECONDS:
                reason = f"no hello came within {limits.HELLO_SECONDS} s"
                self._drop(peer, Refusal(cause="silent", reason=reason))
            elif len(peer.unsent) > limits.MAX_UNSENT_MESSAGES:
                peer.unsent.clear()
                self._drop(peer, Refusal(cause="silent", reason="this game does not read"))
        for code, room in list(self._rooms.items()):
            try:
                room.advance()
            except RoomError as error:
                self._close(code, error.refusal)
            except Exception:
                # One room's fault must not stop the clock of all the others.
                logging.getLogger(__name__).exception("a room failed")
                self._close(code, Refusal(cause="closed", reason="the room failed"))

    def close(self) -> None:
        for code in list(self._rooms):
            self._close(code, Refusal(cause="closed", reason="the host has closed the room"))

    def _join(self, peer: Peer, hello: Hello) -> None:
        if not (room := self.find(peer.code)):
            raise RoomError("code", "no room has that code")
        account = None
        if hello.token and self._identify and not (account := self._identify(hello.token)):
            raise RoomError("token", "this server does not know that token")
        room.join(peer, hello, account)
        self._peers[peer] = room

    def _drop(self, peer: Peer, refusal: Refusal) -> None:
        peer.refuse(refusal)
        self.disconnect(peer)

    def _close(self, code: str, refusal: Refusal) -> None:
        room = self._rooms.pop(code)
        for peer in room.peers:
            self._peers.pop(peer, None)
        room.close(refusal)
