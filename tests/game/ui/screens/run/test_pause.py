import pytest


def pause(player, **fields):
    player.fight(**fields).pause()
    return player.says().splitlines()


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_what_the_mode_and_the_difficulty_set_is_not_listed_as_a_change(player, difficulty):
    said = pause(player, difficulty=difficulty)

    listed = {name for name, stat in player.app.content.stat.items() if stat.name in said}
    assert {"max_health", "attack", "crit_chance"} <= listed
    assert not listed & {"monster_speed", "monster_health", "hold", "game_speed"}
    assert len(listed) <= 15


def test_a_stat_is_listed_once_a_card_changes_it(player):
    assert "Monster speed" in pause(player, grants=[("perk.hunted", 1)])
