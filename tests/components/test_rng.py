from collections import Counter

import numpy as np
import pytest

from components.ecs.rng import Rng, RngStreams


def test_streams_differ_by_seed_purpose_and_wave():
    firsts = {RngStreams(s).stream(p, w).roll() for s in (0, 1) for p in ("a", "b") for w in (0, 1)}

    assert len(firsts) == 8


def test_weighted_picks_follow_their_weights():
    stream = Rng(1)

    picks = Counter(stream.weighted({"a": 1, "never": 0, "b": 3}) for _ in range(4000))

    assert picks["never"] == 0
    assert picks["b"] / 4000 == pytest.approx(0.75, abs=0.02)


def test_rolls_are_the_raw_numbers_in_order_however_they_are_asked_for():
    stream, counts = Rng(3), [1, 0, 7, 5000, 2, 2047, 1, 3000, 64]

    rolls = np.concatenate([stream.rolls(count) for count in counts])

    raw = np.random.PCG64((3,)).random_raw(sum(counts)).tolist()
    assert rolls.tolist() == [(number >> 11) / 2**53 for number in raw]
    assert stream.drawn == sum(counts)
