from datetime import date, timedelta

from game import is_ranked, make_config
from game.profile import challenge_code
from game.profile.core.dates import period_of
from game.testing import Arena
from systems import DeathSystem, SiegeRewardSystem
from tests.game.profile.staging import DAY, finish_run, finish_siege, make_pieces

MODE = "weekly_siege"


def test_everyone_has_one_ranked_run_whatever_they_own_or_ask_for(launch, profile_folder):
    veteran, newcomer = launch(), launch(folder=profile_folder.with_name("new"))
    finish_siege(veteran, make_pieces(veteran.content), "won", 10)
    veteran.armoury.equip(veteran.armoury.items()[0].id)

    config = veteran.runs.config(mode=MODE, depth=1, hero="mage", mutators=["plain_steel"])

    assert config == newcomer.runs.config(mode=MODE)
    assert config.seed == 20270201 and is_ranked(veteran.content, config)
    assert [veteran.content.gear[piece.gear].named for piece in config.gear] == [True] * 3


def test_the_seed_changes_on_monday_and_last_weeks_is_unranked(profile, clock):
    config = profile.runs.config(mode=MODE)
    clock.now += 4 * DAY
    assert profile.runs.config(mode=MODE) == config

    clock.now += DAY

    assert profile.runs.config(mode=MODE).seed == 20270208
    assert not finish_run(profile, mode=MODE, seed=config.seed).record.ranked


def test_weeks_differ_in_map_hero_and_gear(content):
    weeks = [make_config(content, mode=MODE, seed=seed) for seed in range(12)]

    for field in ("map", "hero", "gear"):
        assert len({getattr(config, field) for config in weeks}) > 1


def test_it_goes_on_its_board_and_opens_no_map_or_depth(profile):
    summary = finish_run(profile, 10, outcome="won", mode=MODE)

    board = next(one for one in profile.boards.current() if one.key == f"board.{MODE}")
    assert [row.score for row in board.rows] == [10]
    assert profile.depths.deepest_open(summary.record.config.map) == 0
    assert not any(status.waves for status in profile.maps.statuses())


def test_no_season_cuts_its_week_short(content):
    days = (date(2027, 1, 1) + timedelta(n) for n in range(365))
    periods = {period_of(content, content.board[MODE], day) for day in days}

    assert {(one.first.weekday(), (one.after - one.first).days) for one in periods} == {(0, 7)}


def test_its_code_gives_the_same_run(profile):
    config = profile.runs.config(mode=MODE)

    again = profile.runs.challenge(challenge_code(profile.content, config)).config

    assert again.model_copy(update={"custom": False}) == config


def test_nothing_drops():
    arena = Arena(mode=MODE)
    arena.spawn("hollow_king", health=0)

    arena.run(DeathSystem, SiegeRewardSystem)

    assert arena.view.siege.loot == []
