"""Every input and answer of a co-op run, kept for players who rejoin."""

from game.online.rooms.coop_messages import Turns
from game.online.rooms.wire import encode

CHUNK_TURNS = 600


class TurnLog:
    """It is kept as text, ten seconds to a message, so that sending it costs the room little."""

    def __init__(self) -> None:
        self.size = 0
        """In bytes."""
        self._chunks: list[str] = []
        self._recent: list[Turns] = []
        self._last = self._sealed_at = 0

    def add(self, turns: Turns) -> None:
        self._last = turns.last
        if turns.inputs or turns.answers:
            self._recent.append(turns)
        if self._last - self._sealed_at >= CHUNK_TURNS:
            self._chunks.append(self._recent_chunk())
            self.size += len(self._chunks[-1])
            self._recent, self._sealed_at = [], self._last

    def messages(self) -> list[str]:
        return [*self._chunks, self._recent_chunk()]

    def _recent_chunk(self) -> str:
        inputs = [one for turns in self._recent for one in turns.inputs]
        answers = [one for turns in self._recent for one in turns.answers]
        return encode(Turns(last=self._last, inputs=inputs, answers=answers))
