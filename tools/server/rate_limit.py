"""Limits how often each caller may do something."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock

from game.online import ApiError
from game.online.token_bucket import TokenBucket

MAX_CALLERS = 100_000


class RateLimiter:
    """Keeps a token bucket for each caller, who may spend the whole allowance at once."""

    def __init__(self, what: str, limit: int, seconds: int, clock: Callable[[], float]) -> None:
        self._limit, self._per_second, self._clock = limit, limit / seconds, clock
        self._reason = f"the limit is {limit} {what}"
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()
        self._lock = Lock()

    def spend(self, caller: str) -> None:
        """Uses one call of the caller's allowance. Raises `ApiError` if none is left."""
        with self._lock:
            now = self._clock()
            bucket = self._buckets.pop(caller, None) or TokenBucket(
                self._per_second, self._limit, now
            )
            self._buckets[caller] = bucket
            if len(self._buckets) > MAX_CALLERS:
                self._buckets.popitem(last=False)
            if not bucket.spend(1, now):
                raise ApiError("rate", self._reason, bucket.seconds_until(1))
