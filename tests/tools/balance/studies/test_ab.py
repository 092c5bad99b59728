import pytest

from tools.balance.options import RunMatrix
from tools.balance.studies.ab import study_ab


@pytest.mark.parametrize(
    "axis",
    [
        {"stage": ["gate_road", "ossuary"]},
        {"mode": ["siege"], "depth": [0, 1]},
        {"mode": ["siege"], "only_tower": "two towers"},
        {"weapon": "two weapons"},
    ],
    ids=lambda axis: list(axis)[-1],
)
def test_every_value_of_a_repeated_option_makes_a_pair(executor, content, axis):
    named = {
        "two towers": list(content.tower)[:2],
        "two weapons": list(content.hero["mage"].attacks)[:2],
    }
    options = {key: named.get(str(value), value) for key, value in axis.items()}
    matrix = RunMatrix(hero=["mage"], bot=["idle"], runs=1, seconds=1, **options)

    assert study_ab(executor, content, content, matrix).findings["pairs"] == 2
