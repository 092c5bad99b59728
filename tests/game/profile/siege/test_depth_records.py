import pytest

from game import ConfigError, Piece, Run, make_config
from game.profile import challenge_code
from tests.game.profile.staging import finish_siege, stage_ending

MAP = "mill_road"


def clear(profile, depth, **config):
    finish_siege(profile, [], "won", 10, ["hollow_king"], depth=depth, **config)


def test_a_clear_opens_the_next_depth_of_its_map_and_a_loss_does_not(profile):
    opened = [profile.depths.deepest_open(MAP)]
    for depth, outcome in ((0, "won"), (1, "lost"), (1, "won"), (0, "won")):
        finish_siege(profile, [], outcome, 10, depth=depth)
        opened.append(profile.depths.deepest_open(MAP))

    assert opened == [0, 1, 1, 2, 2]
    assert profile.depths.deepest_open("drowned_ford") == 0
    with pytest.raises(ConfigError, match='depth "3" is locked'):
        profile.runs.config(mode="siege", depth=3)


def test_a_depth_that_is_not_open_earns_nothing_from_the_command_line(profile):
    config = make_config(profile.content, mode="siege", difficulty="easy", depth=4)

    assert not profile.runs.check_ownership(config)
    assert not profile.runs.begin(Run(profile.content, config)).earns


def test_a_code_lends_its_depth_and_gear_and_opens_nothing_past_the_next(profile):
    clear(profile, 0)
    gear = [Piece(gear="sabre", affixes=("rime",), level=90, rolls=(7,)), Piece(gear="ring")]
    sent = make_config(profile.content, mode="siege", depth=30, gear=gear)

    config = profile.runs.challenge(challenge_code(profile.content, sent)).config
    session = profile.runs.begin(Run(profile.content, config))
    stage_ending(session, 10, outcome="won").finish()

    assert (config.depth, config.gear) == (30, sent.gear)
    assert (profile.depths.deepest_open(MAP), profile.smithing.temper_limit()) == (1, 0)


def test_a_sweep_drops_at_the_item_level_of_the_best_clear(profile):
    for depth in (*range(6), 1):
        clear(profile, depth)

    levels = {piece.level for piece in profile.maps.sweep(MAP).pieces}

    assert levels == {profile.smithing.temper_limit()} != {0}
