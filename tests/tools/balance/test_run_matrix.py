import pytest

from game import ConfigError
from tools.balance.options import RunMatrix
from tools.balance.run_matrix import run_trials_of


def test_a_named_build_is_suggested_to_the_hero_who_suits_it(content):
    jobs = run_trials_of(content, RunMatrix(build=["summons", "light"], runs=2, seed=7))

    assert [(job.config.seed, job.config.suggested, job.config.hero) for job in jobs] == [
        (seed, *pair)
        for seed in (7, 8)
        for pair in (("summons", "necromancer"), ("light", "paladin"))
    ]


def test_there_is_no_chase_without_a_build(content):
    with pytest.raises(ConfigError, match="--build"):
        run_trials_of(content, RunMatrix(chase=True))
