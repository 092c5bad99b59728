import json

import pytest

from game import make_config
from tools.balance.studies.picks import gain_per_pick
from tools.balance.trials.draft_walk import LAST_LEVEL, DraftWalk
from tools.balance.trials.pick_trial import PickTrial, PickTrialResult


def test_a_walk_gains_a_pick_with_each_level(content):
    walk = DraftWalk(config=make_config(content, hero="warrior", seed=1)).perform(content)

    assert len(walk.builds) == len(set(walk.builds)) == LAST_LEVEL
    assert sum(walk.ties.values()) >= 3 * (LAST_LEVEL - 1)


@pytest.mark.slow
def test_a_pick_that_changes_nothing_adds_no_power_and_a_strong_one_does(content):
    kit = (("skill.slash", 1),)
    strong = (*kit, *[("enhancement.attack", 5)] * 3)

    found = PickTrial(hero="warrior", builds=(kit, kit, strong), seed=1).perform(content)

    assert found.powers[0] == 1 and found.powers[1] > 1.3


def test_picks_are_averaged_as_factors():
    results = [PickTrialResult(powers=[9, 2, 0.5]), PickTrialResult(powers=[9, 4, 4])]

    gain = gain_per_pick(results, range(2, 4))

    assert (gain.value, gain.n) == (pytest.approx(1), 2)


@pytest.mark.slow
def test_the_command_counts_synergy_without_fights(balance):
    status, out, _ = balance("picks --builds 2 --no-fights --jobs 1 --json")

    shares = {why: one["value"] for why, one in json.loads(out)["synergy"].items()}
    assert not status and 0 < shares.pop("any") == pytest.approx(sum(shares.values()))
