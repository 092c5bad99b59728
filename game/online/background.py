"""Work that goes on off the frame's thread."""

from collections.abc import Callable
from threading import Event, Thread
from typing import Generic, TypeVar

from game.online.errors import ApiError, ErrorCause

T = TypeVar("T")


class BackgroundRequest(Generic[T]):
    """Look at it on each frame. Once it is `done`, it has either a `value` or a `cause`.
    It may be dropped at any time, and never keeps the game from closing."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.value: T | None = None
        self.cause: ErrorCause | None = None
        self.reason = ""
        """The cause at length, in English."""
        self._done = Event()
        Thread(target=self._run, args=[work], name="online", daemon=True).start()

    @property
    def done(self) -> bool:
        return self._done.is_set()

    def wait(self) -> T:
        """For scripts and tests, never for a frame. Raises `ApiError`."""
        self._done.wait()
        if self.cause:
            raise ApiError(self.cause, self.reason)
        assert self.value is not None
        return self.value

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self.value = work()
        except ApiError as refusal:
            self.cause, self.reason = refusal.cause, refusal.reason
        except BaseException:
            self.cause = "strange"
            raise
        finally:
            self._done.set()
