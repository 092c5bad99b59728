"""Runs a request on another thread, so that no frame waits for the network."""

from collections.abc import Callable
from threading import Event, Thread
from typing import Generic, TypeVar

from game.online.errors import ApiError, ErrorCause

T = TypeVar("T")


class BackgroundRequest(Generic[T]):
    """Poll `done` on each frame. Once it is true, either `value` or `cause` is set. A request may
    be dropped at any time, and never keeps the game from closing."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.value: T | None = None
        self.cause: ErrorCause | None = None
        self.reason = ""
        """The details of the error, in English."""
        self._done = Event()
        Thread(target=self._run, args=[work], name="online", daemon=True).start()

    @property
    def done(self) -> bool:
        return self._done.is_set()

    def wait(self) -> T:
        """Blocks, and returns the value or raises `ApiError`. It is for scripts and tests."""
        self._done.wait()
        if self.cause:
            raise ApiError(self.cause, self.reason)
        assert self.value is not None
        return self.value

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self.value = work()
        except ApiError as error:
            self.cause, self.reason = error.cause, error.reason
        except BaseException:
            self.cause = "strange"
            raise
        finally:
            self._done.set()
