"""Compares the state hashes of a co-op run's players, and finds where they differ."""

from game.online.rooms.coop_messages import HASH_TURNS, HashesDiffer, MismatchFound
from game.online.rooms.relay import RelayRoom
from systems.state_hash import first_difference

HASHES_KEPT = 30
REPLY_SECONDS = 5
"""How long it waits for the players' fields."""


class HashCheck:
    def __init__(self, room: RelayRoom) -> None:
        self._room = room
        self._first: dict[int, str] = {}
        """By turn, the first hash that came."""
        self._asked: HashesDiffer | None = None
        self._asked_at = 0.0
        self._fields: dict[int, dict[str, str]] = {}
        """By seat."""
        self._found: MismatchFound | None = None

    @property
    def failed(self) -> bool:
        return self._asked is not None

    def add_hash(self, turn: int, state_hash: str, room_turn: int) -> None:
        oldest = room_turn - HASHES_KEPT * HASH_TURNS
        if self.failed or turn < oldest or turn % HASH_TURNS:
            return
        if self._first.setdefault(turn, state_hash) != state_hash:
            self._asked, self._asked_at = HashesDiffer(turn=turn), self._room.now
            self._room.broadcast(self._asked)
        if len(self._first) > 2 * HASHES_KEPT:
            self._first = {kept: one for kept, one in self._first.items() if kept >= oldest}

    def add_fields(self, seat: int, fields: dict[str, str]) -> None:
        if self.failed and not self._found and fields:
            self._fields[seat] = fields

    def advance(self) -> None:
        """Names the field once every player has replied, or has had the time to."""
        if not self._asked or self._found:
            return
        members = enumerate(self._room.members)
        awaited = {seat for seat, one in members if one.playing or (one.away and one.connected)}
        if awaited - self._fields.keys() and self._room.now - self._asked_at < REPLY_SECONDS:
            return
        replies = list(self._fields.values())
        field = next(filter(None, (first_difference(replies[0], one) for one in replies)), None)
        hashes = {seat: fields.get(field or "") for seat, fields in sorted(self._fields.items())}
        self._found = MismatchFound(turn=self._asked.turn, field=field, hashes=hashes)
        self._room.broadcast(self._found)

    def tell(self, seat: int) -> None:
        """Brings a player who has rejoined up to date."""
        if message := self._found or self._asked:
            self._room.send(seat, message)
