"""Every lock says how it opens."""

from game.profile import Profile
from game.profile.core.unlocks import is_hidden, unlock_rules
from game.ui.common.rewards.next_unlock import next_unlock_text
from game.ui.common.rewards.purchases import unlock_instructions
from tests.game.profile.staging import restore_buildings

VAGUE = "Earned by playing."


def test_each_lock_names_its_step_and_its_deed(content, tmp_path):
    secrets = {
        key for one in content.achievement.values() if one.secret for key in one.reward.unlocks
    }
    with Profile(content, tmp_path) as profile:
        for key in unlock_rules(content).keys() - secrets:
            lock = profile.collection.unlock_options(key)
            text = " ".join(unlock_instructions(content, key, lock))

            assert VAGUE not in text or is_hidden(content, profile._context.state, key), key
            assert not lock.step or content.building[lock.step[0]].name in text, key


def test_each_next_unlock_says_what_to_do(content, tmp_path):
    with Profile(content, tmp_path) as profile:
        ways = profile.goals.unlocks()
        restore_buildings(profile, "forge", "tavern")
        texts = {way.key: next_unlock_text(content, way) for way in ways + profile.goals.unlocks()}

    assert not [key for key, text in texts.items() if not text or text == VAGUE]
    assert "wave 2 of" in texts["resident.smith"] and "captives" in texts["hero.piper"]
    assert texts["building.market"] == content.building["market"].steps[0].description
