import numpy as np
import pytest

from tools.balance import targets
from tools.balance.estimates import (
    bounded_mean,
    holm_corrected,
    mean,
    median,
    relative_gain,
    share_of,
    sign_flip_p_value,
)


def test_intervals_agree_with_the_textbook():
    wilson, student = share_of(8, 10), mean([1, 2, 3, 4, 5, 6])

    assert (wilson.low, wilson.high) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert (student.low, student.high) == pytest.approx((1.537, 5.463), abs=2e-3)
    assert (median(range(1, 101)).low, median(range(1, 101)).high) == (40, 61)


def test_the_interval_of_a_bounded_measure_stays_in_its_range():
    wide, narrow = bounded_mean([0.0, 0.44]), bounded_mean([0.5, 0.51, 0.52])

    assert (wide.value, wide.low, wide.high) == (0.22, 0, 1)
    assert narrow == mean([0.5, 0.51, 0.52])


def test_too_few_samples_claim_nothing():
    assert mean([]).value is share_of(0, 0).value is relative_gain(([0, 0], [1, 1])).value is None
    assert mean([3]).low is relative_gain(([2], [3])).low is median([1, 2]).low is None


def test_the_interval_of_a_product_of_gains_covers_the_truth_about_95_times_in_100():
    dice, covered = np.random.default_rng(1), 0
    for _ in range(200):
        luck = dice.uniform(1, 2, 20)
        a, b, c, d = (list(luck * dice.uniform(0.7, 1.3, 20) * rise) for rise in (1, 1.2, 1, 1.5))
        found = relative_gain((a, b), (c, d))
        covered += found.low <= 0.8 <= found.high

    assert 182 <= covered <= 198


def test_a_difference_is_tested_by_its_signs_and_corrected_for_the_number_of_measures():
    assert sign_flip_p_value([0, 0]) == sign_flip_p_value([1, -1] * 10) == 1
    assert sign_flip_p_value([1, 1, 1, 1, 1, 0]) == 2 / 32
    assert sign_flip_p_value([1] * 15 + [-1] * 5) == pytest.approx(0.0414, abs=0.005)
    assert holm_corrected([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


@pytest.mark.parametrize(
    ("target", "verdicts"),
    [
        (
            targets.PICK_RATE,
            {0.04: "low", 0.2: "healthy", 0.3: "high", 0.4: "warn", 0.41: "danger"},
        ),
        (
            targets.BUILD_COMPLETION_RATE,
            {0.04: "danger", 0.09: "warn", 0.1: "low", 0.15: "healthy", 0.31: "high"},
        ),
        (
            targets.SECONDS_TO_CHOOSE,
            {4: "danger", 5: "low", 30: "healthy", 61: "danger", None: "no data"},
        ),
    ],
)
def test_a_target_range_gives_the_documented_verdicts(target, verdicts):
    assert {value: target.verdict(value) for value in verdicts} == verdicts
