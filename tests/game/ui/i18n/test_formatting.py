import pytest

from game.ui.i18n.formatting import format_amount


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0, "0"),
        (999_999, "999,999"),
        (999_999.6, "1M"),
        (12_345_678, "12.3M"),
        (999_400_000, "999M"),
        (999_600_000, "1B"),
        (999.6e9, "1T"),
        (999.6e12, "1e+15"),
        (float("inf"), "inf"),
    ],
)
def test_an_amount_that_rounds_up_takes_the_next_unit(value, text):
    assert format_amount(value) == text
