from collections import Counter

import pytest

from components.dice import Dice, Stream


def test_streams_differ_by_seed_purpose_and_wave():
    firsts = {Dice(s).stream(p, w).roll() for s in (0, 1) for p in ("a", "b") for w in (0, 1)}

    assert len(firsts) == 8


def test_weighted_picks_follow_their_weights():
    stream = Stream(1)

    picks = Counter(stream.weighted({"a": 1, "never": 0, "b": 3}) for _ in range(4000))

    assert picks["never"] == 0
    assert picks["b"] / 4000 == pytest.approx(0.75, abs=0.02)
