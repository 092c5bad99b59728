"""Calls to the server as a screen follows them, with one look on each frame."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.online import BackgroundRequest, ErrorCause

T = TypeVar("T")

POLL_SECONDS = 10.0
_TEMPORARY_ERRORS: set[ErrorCause] = {"unreachable", "rate", "busy"}


class PendingRequest:
    """What the player has asked for, one thing at a time."""

    def __init__(self, on_error: Callable[[ErrorCause], object]) -> None:
        self._on_error = on_error
        self._in_flight: tuple[BackgroundRequest[Any], Callable[[Any], object]] | None = None

    @property
    def busy(self) -> bool:
        return self._in_flight is not None

    def start(
        self, send: Callable[[], BackgroundRequest[T]], on_success: Callable[[T], object]
    ) -> None:
        self._in_flight = self._in_flight or (send(), on_success)

    def update(self) -> None:
        if self._in_flight and self._in_flight[0].done:
            (request, on_success), self._in_flight = self._in_flight, None
            self._on_error(request.cause) if request.cause else on_success(request.value)


class PolledRequest(Generic[T]):
    """An answer that is asked for again as it grows old. The last one outlasts a lost line."""

    def __init__(
        self, send: Callable[[], BackgroundRequest[T]], interval: float = POLL_SECONDS
    ) -> None:
        self.value: T | None = None
        self.cause: ErrorCause | None = None
        self._send, self._interval = send, interval
        self._request: BackgroundRequest[T] | None = None
        self._age = interval

    def update(self, seconds: float) -> bool:
        """Says whether an answer has just come."""
        if (request := self._request) is None:
            self._age += seconds
            self._request = self._send() if self._age >= self._interval else None
        elif request.done:
            self.put(
                self.value if request.cause in _TEMPORARY_ERRORS else request.value, request.cause
            )
            return request.cause is None
        return False

    def put(self, value: T | None, cause: ErrorCause | None = None) -> None:
        """It drops a call that is on its way, whose answer may be older."""
        self.value, self.cause, self._request, self._age = value, cause, None, 0

    def retry(self) -> None:
        self.cause = None
        self.refresh()

    def refresh(self) -> None:
        self._age = self._interval
