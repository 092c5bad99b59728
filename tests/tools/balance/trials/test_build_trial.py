import pytest

from game import Input, Run
from game.testing import edited
from tools.balance.options import RunMatrix
from tools.balance.run_matrix import run_trials_of


@pytest.mark.slow
def test_the_bot_takes_the_card_of_its_build_that_it_lacks(content):
    [job] = run_trials_of(content, RunMatrix(build=["gold"], bot=["idle"], chase=True, runs=1))
    with Run(content, job.config) as run:
        while not run.choice:
            run.step(Input())
        hand = [dealt.key for dealt in run.choice.cards]

        def slot_taken(*core):
            wanted = edited(
                content, {"build.gold": {"core": core, "amplifiers": (), "triggers": ()}}
            )
            return job.make_bot(wanted).choose(run).slot

        lacked = [slot for slot, key in enumerate(hand) if key not in run.view.build.levels]
        assert lacked[-1] > 0 and slot_taken(hand[lacked[-1]]) == lacked[-1]
        assert slot_taken("perk.overclock") == 0, "the idle bot's own choice"


def test_a_build_trial_does_not_share_its_cache_key_with_a_plain_run(content):
    plain, chased = (
        run_trials_of(content, RunMatrix(build=["gold"], chase=c)) for c in (False, True)
    )

    assert {job.key for job in plain}.isdisjoint(job.key for job in chased)
