"""Limits how often each caller may do something."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock

from game.online import ApiError

MAX_CALLERS = 100_000


class RateLimiter:
    """A token bucket: a caller may spend the whole allowance at once, and gets it back evenly."""

    def __init__(self, what: str, limit: int, seconds: int, clock: Callable[[], float]) -> None:
        self._limit, self._refill_seconds, self._clock = limit, seconds / limit, clock
        self._reason = f"the limit is {limit} {what}"
        self._spent: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._lock = Lock()

    def spend(self, caller: str) -> None:
        """Uses one call of the caller's allowance. Raises `ApiError` if none is left."""
        now = self._clock()
        with self._lock:
            spent, last_call = self._spent.get(caller, (0, now))
            spent = max(0, spent - max(0, now - last_call) / self._refill_seconds) + 1
            if spent > self._limit:
                # Dated now, or a clock that was set back would lock the caller out.
                self._spent[caller] = spent - 1, now
                raise ApiError("rate", self._reason, (spent - self._limit) * self._refill_seconds)
            self._spent[caller] = spent, now
            self._spent.move_to_end(caller)
            if len(self._spent) > MAX_CALLERS:
                self._spent.popitem(last=False)
