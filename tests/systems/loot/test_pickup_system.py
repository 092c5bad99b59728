import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.ecs.tables import Pickups
from game.testing import Arena
from systems import DespawnSystem, PickupSystem
from systems.loot import drops


def drop(arena, name, x, y=0, worth=10):
    arena.the(Pickups)
    drops.drop_pickups(name, *np.broadcast_arrays(np.array(x, float, ndmin=1), float(y)), worth)


def test_a_drop_in_range_flies_to_the_hero_and_one_beyond_never_expires(arena):
    drop(arena, "gem", [40, -200])
    arena.play(0.5)
    arena.skip(3600)
    arena.play(0.5)

    assert arena.view.progression.xp == 10
    assert arena.view.pickups.x.tolist() == [-200]


def test_drops_beyond_the_line_drift_to_it(arena):
    drop(arena, "coin", 300, 100)

    arena.play(6)

    assert arena.view.pickups.x[0] == pytest.approx(100, abs=4)


def test_an_anchored_hero_pulls_everything_in():
    arena = Arena(anchored=True)
    drop(arena, "coin", 400, 150)

    arena.play(3)

    assert arena.view.progression.gold == 10


@given(st.integers(0, 1000))
@settings(max_examples=10)
def test_drops_never_pile_up_and_merging_loses_nothing(seed):
    arena, dice = Arena(), np.random.default_rng(seed)
    for _ in range(10):
        for name in ("gem", "coin"):
            drops.drop_pickups(
                name, dice.uniform(-320, 500, 300), dice.uniform(-150, 150, 300), 0.001
            )
        arena.run(PickupSystem, DespawnSystem)
        assert arena.view.pickups.count <= arena.content.rules.loot.merge_above

    purse = arena.view.progression
    assert arena.view.pickups.worth.sum() + purse.xp + purse.gold == pytest.approx(6)
