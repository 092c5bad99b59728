import pytest

from game.online import Refusal
from tools.server.meter import Meter


def test_an_allowance_spent_with_the_clock_a_year_ahead_still_comes_back():
    times = iter([365 * 86400, 0, 59, 61])
    meter = Meter("calls a minute", 1, 60, lambda: next(times))
    meter.spend("Mira")

    for _ in range(2):
        with pytest.raises(Refusal):
            meter.spend("Mira")
    meter.spend("Mira")
