import pytest

from game.online import ApiError
from tools.server.rate_limit import RateLimiter


def test_an_allowance_spent_with_the_clock_a_year_ahead_still_comes_back():
    times = iter([365 * 86400, 0, 59, 61])
    meter = RateLimiter("calls a minute", 1, 60, lambda: next(times))
    meter.spend("Mira")

    for _ in range(2):
        with pytest.raises(ApiError):
            meter.spend("Mira")
    meter.spend("Mira")
