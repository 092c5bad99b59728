import pytest

from data.schema.progress.goals import Reward
from game import is_ranked, make_config
from game.profile import run_rules
from game.profile.boards import MAX_SERVER_REWARD, limit_server_reward


@pytest.mark.parametrize(("speed", "ranked"), [(1, True), (0.5, False), (2, False)])
def test_only_full_speed_is_ranked(content, profile, speed, ranked):
    config = run_rules.at_game_speed(make_config(content, True), speed)

    assert is_ranked(content, config) == ranked
    assert run_rules.may_play_ranked(profile, "warrior", speed) == ranked


def test_a_locked_hero_is_not_playable_ranked_or_selected(profile):
    assert not run_rules.is_playable(profile, "hero", "mage")
    assert not run_rules.may_play_ranked(profile, "mage", 1)
    assert run_rules.playable_choice(profile, "hero", "mage") == "warrior"


def test_a_siege_is_no_ranked_mode(content):
    modes = run_rules.ranked_modes(content)

    assert "survival" in modes and "siege" not in modes


def test_ranked_runs_and_the_daily_have_no_assist(content):
    assert run_rules.allows_assist(content, make_config(content))
    assert not run_rules.allows_assist(content, make_config(content, True))
    assert not run_rules.allows_assist(content, make_config(content, mode="daily", custom=True))


def test_a_servers_prize_is_capped_by_the_profile(content, profile):
    huge, gold = Reward(gems=10**9, gold=10**9, unlocks=("hero.mage",)), profile.gold

    profile.boards.pay_prize("receipt", "", huge)

    assert profile.gold == gold + MAX_SERVER_REWARD
    assert limit_server_reward(content, huge) == Reward(gems=1000, gold=1000)
