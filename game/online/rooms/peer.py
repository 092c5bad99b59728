"""One client's connection, as the room sees it."""

from collections import deque
from collections.abc import Callable

from game.online.rooms import limits
from game.online.rooms.messages import Refusal, RoomError
from game.online.rooms.wire import encode
from game.online.token_bucket import TokenBucket


class Peer:
    """It has no socket. Whoever has one sends what is in `unsent` each time that `wake` is called,
    and then hangs up if there is a `refusal`."""

    def __init__(self, code: str, wake: Callable[[], object], now: float) -> None:
        self.code, self.connected_at = code, now
        self.unsent: deque[str] = deque()
        self.refusal: Refusal | None = None
        self._wake = wake
        self._messages = _bucket(limits.MESSAGES_PER_SECOND, now)
        self._bytes = _bucket(limits.BYTES_PER_SECOND, now)

    def admit(self, data: str | bytes, now: float) -> str:
        """Returns a message's text. Raises `RoomError` if it is past a limit."""
        if not isinstance(data, str):
            raise RoomError("junk", "a room's messages are text")
        if (size := len(data.encode())) > limits.MAX_MESSAGE_BYTES:
            raise RoomError("too_large", f"a message has at most {limits.MAX_MESSAGE_BYTES} bytes")
        if not self._messages.spend(1, now):
            raise RoomError("rate", f"the limit is {limits.MESSAGES_PER_SECOND} messages a second")
        if not self._bytes.spend(size, now):
            raise RoomError("rate", f"the limit is {limits.BYTES_PER_SECOND} bytes a second")
        return data

    def send(self, text: str) -> None:
        if not self.refusal:
            self.unsent.append(text)
            self._wake()

    def refuse(self, refusal: Refusal) -> None:
        if not self.refusal:
            self.refusal = refusal
            self.unsent.append(encode(refusal))
            self._wake()


def _bucket(per_second: int, now: float) -> TokenBucket:
    return TokenBucket(per_second, per_second * limits.BURST_SECONDS, now)
