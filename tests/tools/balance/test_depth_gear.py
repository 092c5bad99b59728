import pytest

from game import ConfigError
from tools.balance.options import RunMatrix
from tools.balance.run_matrix import run_trials_of


@pytest.mark.slow
def test_each_seed_wears_its_own_gear_of_the_depth_at_every_depth(content):
    matrix = RunMatrix(mode=["siege"], hero=["mage"], depth=[7, 13], gear_depth=5, runs=2)

    configs = [job.config for job in run_trials_of(content, matrix)]

    assert [config.depth for config in configs] == [7, 13, 7, 13]
    assert configs[0].gear == configs[1].gear != configs[2].gear
    assert [piece.level for piece in configs[0].gear] == [5, 5, 5]


@pytest.mark.parametrize(
    "options", [{"depth": [3]}, {"mode": ["siege"], "gear": ["ring"], "gear_depth": 3}]
)
def test_options_that_would_do_nothing_are_refused(content, options):
    with pytest.raises(ConfigError, match="--gear-depth"):
        run_trials_of(content, RunMatrix(hero=["mage"], **options))
