"""Counters that are gold, that guard health, or that only some heroes have."""

import pytest

from components.loot import Progression
from components.run import RunStats
from game.testing import Arena
from systems import party
from systems.counters import counter_values


@pytest.fixture
def miser():
    arena = Arena(hero="miser")
    arena.the(Progression).gold = 1000
    return arena


def test_the_energy_shield_is_spent_before_the_gold(miser):
    miser.view.hero.shield = 6

    miser.hurt(10)
    miser.play(0.05)

    assert (miser.view.hero.shield, miser.the(Progression).gold) == (0, 952)


def test_spilt_gold_that_is_won_back_is_neither_earned_nor_spent(miser):
    miser.hurt(10)
    miser.play(0.05)
    miser.view.pickups.pulled[:] = 1
    miser.play(1)

    stats = miser.the(RunStats)
    assert (miser.the(Progression).gold, stats.gold_earned, stats.gold_spent) == (952, 0, 0)


def test_gold_spills_only_where_a_hero_can_walk(miser):
    bounds = miser.view.bounds
    miser.view.position.x, miser.view.position.y = bounds.left, bounds.top

    miser.hurt(10)
    miser.play(1 / 60)

    assert miser.view.pickups.x.min() >= bounds.left
    assert miser.view.pickups.y.max() <= bounds.top


def test_a_hero_never_has_the_exclusive_counter_of_another():
    arena = Arena(hero="warrior", party=["cat"])

    counter_values.add("hoard", party.leader(), 50)

    assert {"hoard", "lives"}.isdisjoint(arena.view.counters.values)
    assert arena.game.views[1].counters.values["lives"] == 9
