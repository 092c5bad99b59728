from itertools import accumulate, pairwise
from pathlib import Path

import pytest

from game import BOTS, Run, Start, load_content, make_config, play
from game.testing import Arena
from systems.loot import economy
from systems.monsters import spawning
from systems.waves import wave_plan

EXAMPLES = Path(__file__).parents[3] / "examples/balance"


def arena_of(name, **options):
    return Arena(load_content([EXAMPLES / name]), **options)


@pytest.mark.slow
def test_the_curves_take_three_ways_to_one_end():
    def curve(name):
        with arena_of(f"curve_{name}").game:
            return [spawning.wave_strength(n) for n in range(1, 11)]

    linear, exponential, stepped = map(curve, ("linear", "exponential", "stepped"))

    assert linear == pytest.approx([1 + 2 * n / 9 for n in range(10)], 1e-3)
    assert stepped == pytest.approx([linear[n // 3 * 3] for n in range(10)])
    assert [b / a for a, b in pairwise(exponential)] == pytest.approx([3 ** (1 / 9)] * 9, 1e-3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "waves", "stream"),
    [("waves", True, False), ("continuous", False, True), ("hybrid", True, True)],
)
def test_each_spawn_style_sends_its_own_monsters(name, waves, stream):
    arena = arena_of(f"spawn_{name}", waves=True, stage="gate_road", start=Start(wave=4))
    with arena.game:
        state, wave = arena.view.waves, wave_plan.wave_at(4)
        for _ in range(wave.floor):
            arena.spawn("slime", 300)
        arena.play(0.2)

        planned = [
            g
            for groups in state.arrivals
            for g in groups
            if arena.content.monster[g.monster].rank == "normal"
        ]
        assert (len(planned) > len(wave.groups), state.streamed > 0) == (waves, stream)


@pytest.mark.slow
def test_the_paces_follow_the_xp_that_a_run_earns(content):
    def totals(name):
        with arena_of(f"pace_{name}").game:
            steps = [economy.xp_step(level) for level in range(1, 9)]
            return [sum(steps[: n + 1]) for n in range(8)]

    half, one, two = map(totals, ("30s", "1min", "2min"))
    with Run(content, make_config(content, hero="mage", seed=1)) as run:
        play(run, BOTS["skilled"](1), 30)

        assert 0.5 < run.view.run_stats.xp_earned / half[0] < 2
    budgets = [content.wave[name].xp for name in content.mode["survival"].waves[:6]]
    assert one[:6] == pytest.approx(list(accumulate(budgets)), rel=0.3)
    assert one[:4] == half[1::2] and two[:2] == half[3::4]
