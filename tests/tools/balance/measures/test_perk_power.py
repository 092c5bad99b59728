import pytest

from tools.balance.measures.perk_power import judge_perk
from tools.balance.trials.loadouts import PerkLoadout
from tools.balance.trials.perk_trial import PerkTrialResult


@pytest.mark.parametrize(
    ("damage", "life", "flags"),
    [
        (1.02, 1, ["below band"]),
        (1.12, 1, []),
        (1.3, 1.5, ["wins over 80%", "above band"]),
        (0.5, 1, ["wins under 20%", "below band"]),
    ],
)
def test_a_common_perk_is_flagged_by_its_power(content, damage, life, flags):
    def fights(damage, life):
        steps = range(1, int(20 * life) + 1)
        dealt = ([step * rate * damage for step in steps] for rate in range(50, 150, 5))
        return [PerkTrialResult(dealt=one, seconds=5 * life, perquisites={}) for one in dealt]

    found = judge_perk(
        content, "perk.tenacity", PerkLoadout("warrior", ()), fights(1, 1), fights(damage, life)
    )

    assert found.flags == flags and found.power.value == pytest.approx(damage * life - 1)
