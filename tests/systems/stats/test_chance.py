import math
from itertools import groupby

import numpy as np
import pytest

from components.combat import CombatQueues
from components.ecs.rng import RngStreams
from components.events import MonstersDamaged
from systems import DamageSystem, party
from systems.stats import chance


def longest_drought(results):
    return max(len(list(run)) for won, run in groupby(results) if not won)


@pytest.mark.parametrize(("rate", "step"), [(50, 0.003802), (250, 0.084744), (500, 0.302103)])
def test_the_constants_are_the_known_ones(rate, step):
    assert chance.step_for(rate) == pytest.approx(step, abs=1e-6)


@pytest.mark.parametrize("rate", [0, 0.005, 0.05, 0.25, 0.5, 0.9, 1])
def test_the_long_run_rate_is_the_stated_one(arena, rate):
    assert np.mean(chance.successes(party.leader(), "roll", rate, 20_000)) == pytest.approx(
        rate, abs=0.01
    )


@pytest.mark.slow
@pytest.mark.parametrize(("per_tick", "ticks"), [(1, 6000), (100, 100)])
def test_crits_come_at_their_rate_with_short_droughts(holding, per_tick, ticks):
    arena = holding(modifiers=[{"stat": "crit_chance", "op": "add", "value": 0.25}])
    monsters = [arena.spawn("slime", health=1e9) for _ in range(per_tick)]
    for _ in range(ticks):
        arena.hit(*monsters, damage=1)
        arena.run(DamageSystem)
        arena.the(CombatQueues).trigger_events.clear()
    crits = np.concatenate([struck.crit for struck in arena.told(MonstersDamaged)])
    plain = np.random.default_rng(0).random(len(crits)) < 0.25
    assert crits.mean() == pytest.approx(0.25, abs=0.01)
    assert longest_drought(crits) < math.ceil(1 / 0.084744) < longest_drought(plain)


def test_each_name_keeps_its_own_count(arena):
    results = [[chance.succeeds(party.leader(), name, 0.5) for name in "ab"] for _ in range(500)]
    assert [longest_drought(column) for column in zip(*results, strict=True)] == [3, 3]


def test_certain_hits_in_a_batch_leave_the_rate_of_the_others_alone(arena):
    won = chance.successes(party.leader(), "roll", np.tile([0.25, 1.0, 0.0], 8000), 24_000).reshape(
        -1, 3
    )

    assert won.mean(axis=0) == pytest.approx([0.25, 1, 0], abs=0.01)


@pytest.mark.parametrize("rate", [0.04, 0.25, 0.9])
def test_a_batch_wins_the_same_tries_as_one_roll_after_another(arena, rate):
    dice, step = arena.the(RngStreams), chance.step_for(round(rate * 1000))
    dice.reseed(1)
    misses, expected = 0, []
    for roll in dice.combat.rolls(900):
        expected.append(roll < (misses + 1) * step)
        misses = 0 if expected[-1] else misses + 1

    dice.reseed(1)
    won = [chance.successes(party.leader(), "test", rate, count) for count in (1, 600, 0, 3, 296)]

    assert np.concatenate(won).tolist() == expected
