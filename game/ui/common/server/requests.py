"""Follows background requests to the server, checking them once a frame."""

import math
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.online import BackgroundRequest, ErrorCause

T = TypeVar("T")

POLL_SECONDS = 10.0
_TEMPORARY_ERRORS: set[ErrorCause] = {"unreachable", "rate", "busy"}


class PendingRequest:
    """A request that the player made. While one is in flight, others are ignored."""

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
            if request.cause:
                self._on_error(request.cause)
            else:
                on_success(request.value)


class PolledRequest(Generic[T]):
    """A request that is repeated at an interval. A temporary error keeps the last value."""

    def __init__(
        self, send: Callable[[], BackgroundRequest[T]], interval: float = POLL_SECONDS
    ) -> None:
        self.value: T | None = None
        self.cause: ErrorCause | None = None
        self._send, self.interval = send, interval
        self._request: BackgroundRequest[T] | None = None
        self._age = math.inf

    def update(self, seconds: float) -> bool:
        """Returns whether a new value has just arrived."""
        if (request := self._request) is None:
            self._age += seconds
            self._request = self._send() if self._age >= self.interval else None
        elif request.done:
            self.put(
                self.value if request.cause in _TEMPORARY_ERRORS else request.value, request.cause
            )
            return request.cause is None
        return False

    def put(self, value: T | None, cause: ErrorCause | None = None) -> None:
        """Sets the value, and drops any request in flight, whose response may be older."""
        self.value, self.cause, self._request, self._age = value, cause, None, 0

    def retry(self) -> None:
        self.cause = None
        self.refresh()

    def refresh(self) -> None:
        self._age = math.inf
