"""Limits of rate."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock

from game.online import ApiError

MAX_CALLERS = 100_000


class RateLimiter:
    """Each caller may spend the whole allowance at once, and gets it back evenly."""

    def __init__(self, what: str, most: int, seconds: int, clock: Callable[[], float]) -> None:
        self._most, self._gap, self._clock = most, seconds / most, clock
        self._reason = f"the limit is {most} {what}"
        self._spent: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._lock = Lock()

    def spend(self, caller: str) -> None:
        now = self._clock()
        with self._lock:
            spent, then = self._spent.get(caller, (0, now))
            spent = max(0, spent - max(0, now - then) / self._gap) + 1
            if spent > self._most:
                # Dated now, or a clock that was set back would keep the caller out until `then`.
                self._spent[caller] = spent - 1, now
                raise ApiError("rate", self._reason, (spent - self._most) * self._gap)
            self._spent[caller] = spent, now
            self._spent.move_to_end(caller)
            if len(self._spent) > MAX_CALLERS:
                self._spent.popitem(last=False)
