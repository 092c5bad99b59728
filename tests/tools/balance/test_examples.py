from itertools import pairwise
from pathlib import Path

import pytest

from game import BOTS, Run, load_content, make_config, play
from game.testing import Arena
from systems.loot import economy
from systems.monsters import spawning
from systems.waves import wave_plan

EXAMPLES = Path(__file__).parents[3] / "examples/balance"


def arena_of(name, **options):
    return Arena(load_content([EXAMPLES / name]), **options)


def test_the_curves_take_three_ways_to_one_end():
    def curve(name):
        with arena_of(f"curve_{name}").game:
            return [
                spawning.wave_strength(n) / wave_plan.wave_at(n).difficulty for n in range(1, 11)
            ]

    linear, exponential, stepped = map(curve, ("linear", "exponential", "stepped"))

    assert linear == pytest.approx(range(1, 11))
    assert stepped == pytest.approx([1, 1, 1, 4, 4, 4, 7, 7, 7, 10])
    assert [b / a for a, b in pairwise(exponential)] == pytest.approx([10 ** (1 / 9)] * 9, 1e-3)


@pytest.mark.parametrize(
    ("name", "waves", "stream"),
    [("waves", True, False), ("continuous", False, True), ("hybrid", True, True)],
)
def test_each_spawn_style_sends_its_own_monsters(name, waves, stream):
    arena = arena_of(f"spawn_{name}", waves=True)
    with arena.game:
        arena.play(0.5)

        assert (any(arena.view.waves.arrivals), arena.view.waves.streamed > 0) == (waves, stream)


def test_the_paces_follow_the_xp_that_a_run_earns(content):
    def totals(name):
        with arena_of(f"pace_{name}").game:
            steps = [economy.xp_step(level) for level in range(1, 9)]
            return [sum(steps[: n + 1]) for n in range(8)]

    half, one, two = map(totals, ("30s", "1min", "2min"))
    with Run(content, make_config(content, hero="mage", seed=1)) as run:
        play(run, BOTS["skilled"](1), 30)

        assert 0.5 < run.view.run_stats.xp_earned / half[0] < 2
    assert one[:4] == half[1::2] and two[:2] == half[3::4]
