import pytest

from tools.balance.trials.loadouts import loadout_for
from tools.balance.trials.tower_perk_trial import TowerPerkTrial


@pytest.mark.parametrize(("key", "seconds"), [("perk.rapid_arrows", 5), ("perk.hive_mind", 8)])
def test_a_perk_of_towers_is_tried_where_towers_fight_and_a_target_is_locked(content, key, seconds):
    loadout = loadout_for(content, key)
    stand = TowerPerkTrial(
        hero=loadout.hero, cards=loadout.cards(content), towers=loadout.towers, seconds=seconds
    )

    without, held = (
        one.perform(content) for one in (stand, stand.with_changes(cards=[*stand.cards, (key, 1)]))
    )

    assert sum(held.dealt) > sum(without.dealt) > 0
