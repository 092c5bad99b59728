from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.ecs.rng import Rng
from components.units import HALF_DEPTH, HALF_WIDTH
from data.schema.waves import Pattern, ScriptedGroup
from game.testing import Arena, edited
from systems.waves import formations, wave_plan

WALK_IN = ("pack", "wall", "column", "stampede", "pincer")


def formed(pattern, count=100, seed=0):
    return formations.group("slime", count, pattern, Rng(seed))


@settings(max_examples=60)
@given(st.sampled_from(get_args(Pattern)), st.integers(1, 3000), st.integers(0, 1000))
def test_any_group_starts_within_the_fields_depth(arena, pattern, count, seed):
    group = formed(pattern, count, seed)

    assert len(group.x) == len(group.y) == count and group.pattern == pattern
    assert np.abs(group.y).max() <= HALF_DEPTH + 1e-9
    assert group.x.min() > (HALF_WIDTH if pattern in WALK_IN else 0)


@pytest.mark.parametrize("seed", range(10))
def test_a_wall_spans_the_field_with_one_gap_to_slip_through(arena, seed):
    edges = np.concatenate(([-HALF_DEPTH], np.sort(formed("wall", seed=seed).y), [HALF_DEPTH]))

    *_, second, widest = np.sort(np.diff(edges))

    assert second < 10 and widest >= formations.WALL_GAP


def test_each_formation_has_its_shape(arena):
    pack, column, stampede, pincer = map(formed, ("pack", "column", "stampede", "pincer"))

    assert np.ptp(pack.x) == pytest.approx(np.ptp(pack.y), rel=0.25) and np.ptp(pack.y) < 120
    assert np.ptp(column.y) < np.ptp(stampede.y) < np.ptp(column.x)
    assert np.abs(pincer.y).min() >= HALF_DEPTH - formations.PINCER_WIDTH
    assert 30 < np.count_nonzero(pincer.y > 0) < 70


def test_a_scripted_group_comes_at_its_point_of_the_wave_and_grows_past_the_last(content):
    names = content.mode["survival"].waves
    group = ScriptedGroup(monster="husk", count=20, pattern="wall", at=0.5, surge=True)
    wave = {"budget": 0, "arrivals": 4, "groups": (group,)}
    with Arena(edited(content, {f"wave.{names[0]}": wave})).game:
        plan = wave_plan.arrivals(1)
        [repeated] = wave_plan.wave_at(len(names) + 1).groups

    came = [[(g.monster, len(g.x), g.pattern, g.surge) for g in groups] for groups in plan]
    assert came == [[], [], [("husk", 20, "wall", True)], []]
    assert repeated.count > 20
