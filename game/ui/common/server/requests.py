"""Calls to the server as a screen follows them, with one look on each frame."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.online import BackgroundRequest, ErrorCause

T = TypeVar("T")

STALE_SECONDS = 10.0
_PASSING: set[ErrorCause] = {"unreachable", "rate", "busy"}


class PendingRequest:
    """What the player has asked for, one thing at a time."""

    def __init__(self, failed: Callable[[ErrorCause], object]) -> None:
        self._failed = failed
        self._going: tuple[BackgroundRequest[Any], Callable[[Any], object]] | None = None

    @property
    def busy(self) -> bool:
        return self._going is not None

    def start(self, ask: Callable[[], BackgroundRequest[T]], then: Callable[[T], object]) -> None:
        self._going = self._going or (ask(), then)

    def update(self) -> None:
        if self._going and self._going[0].done:
            (call, then), self._going = self._going, None
            self._failed(call.cause) if call.cause else then(call.value)


class PolledRequest(Generic[T]):
    """An answer that is asked for again as it grows old. The last one outlasts a lost line."""

    def __init__(
        self, ask: Callable[[], BackgroundRequest[T]], every: float = STALE_SECONDS
    ) -> None:
        self.value: T | None = None
        self.cause: ErrorCause | None = None
        self._ask, self._every = ask, every
        self._call: BackgroundRequest[T] | None = None
        self._age = every

    def update(self, seconds: float) -> bool:
        """Says whether an answer has just come."""
        if (call := self._call) is None:
            self._age += seconds
            self._call = self._ask() if self._age >= self._every else None
        elif call.done:
            self.put(self.value if call.cause in _PASSING else call.value, call.cause)
            return call.cause is None
        return False

    def put(self, value: T | None, cause: ErrorCause | None = None) -> None:
        """It drops a call that is on its way, whose answer may be older."""
        self.value, self.cause, self._call, self._age = value, cause, None, 0

    def retry(self) -> None:
        self.cause = None
        self.refresh()

    def refresh(self) -> None:
        self._age = self._every
