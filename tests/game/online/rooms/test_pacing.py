from bisect import bisect
from itertools import accumulate
from random import Random

import pytest

from game.online.rooms.pacing import TurnPacer


def positions(pacer, seconds, lateness, fps=60):
    """Two turns leave the room 30 times a second. Gives the position after each frame."""
    arrivals = list(accumulate((n / 30 + lateness(n / 30) for n in range(seconds * 30)), max))
    played = []
    for frame in range((seconds - 1) * fps):
        received = 2 * bisect(arrivals, frame / fps)
        pacer.advance(1 / fps, received)
        assert pacer.position < received + 1
        played.append(pacer.position)
    return played


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_jitter_is_smoothed_away_at_little_delay(fps):
    pacer, rng = TurnPacer(), Random(fps)

    played = positions(pacer, 60, lambda _: 0.075 + rng.uniform(-0.03, 0.03), fps)

    assert pacer.waits / pacer.frames < 0.002
    assert 59 * 60 - played[-1] < 12


def test_it_waits_through_a_stall_and_then_catches_up_at_once():
    pacer = TurnPacer()

    played = positions(pacer, 10, lambda sent: 7 - sent if 5 < sent < 7 else 0)

    assert 100 < pacer.waits < 125
    assert 7.5 * 60 - played[int(7.5 * 60)] < 6
