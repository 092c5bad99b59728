"""Days, boards, events and seasons."""

import time
from datetime import date, timedelta

import pytest

from data.schema.progress.goals import Reward
from game import ConfigError
from game.profile.core.dates import active_on, period_of
from tests.game.profile.staging import DAY, NOON, advance, begun, played, replacing


def board(profile, name):
    return next(table for table in profile.boards.current() if table.key == f"board.{name}")


def paid(profile, cause):
    profile.refresh()
    return [notices.reward.gems for notices in profile.take_notices() if notices.cause == cause]


def test_every_day_has_an_event_and_one_season_whose_weeks_are_its_own(content):
    for day in (date(2025, 1, 1) + timedelta(days) for days in range(8 * 366)):
        [season] = active_on(content.season, day).values()
        week = period_of(content, content.board["wave"], day)
        assert season.first <= week.first <= day < week.after <= season.after
        assert period_of(content, content.board["wave"], week.first) == week
        assert active_on(content.event, day)


def test_a_day_pays_once_however_the_clock_is_set(profile, clock):
    for hours in (0, 11, 12, -13, 0, 12, -13):
        clock.now = NOON + hours * 3600
        profile.refresh()

    assert profile.gems == 3 * 20


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
def test_a_change_of_time_zone_pays_nothing(launch, monkeypatch):
    days = set()
    with monkeypatch.context() as patch:
        for zone in ("UTC0", "EAST-14", "WEST+13"):
            patch.setenv("TZ", zone)
            time.tzset()
            days.add(time.localtime(NOON).tm_mday)
            profile = launch()
    time.tzset()

    assert (len(days), profile.gems) == (3, 20)


def test_the_wave_board_ranks_by_wave_and_then_time_and_only_ranked_runs(profile):
    for wave, seconds, outcome in [(4, 200, "lost"), (10, 500, "lost"), (4, 100, "lost")]:
        played(profile, wave, seconds=seconds, outcome=outcome, ranked=True)
    played(profile, 10, seconds=600, outcome="won", ranked=True)
    played(profile, 30)

    rows = [(row.score, row.ticks // 60) for row in board(profile, "wave").rows]
    assert rows == [(10, 600), (10, 500), (4, 100), (4, 200)]
    assert [row.score for row in board(profile, "speed").rows] == [600]
    assert not board(profile, "daily").rows


def test_boards_pay_at_their_turnover_and_never_twice(profile, clock):
    played(profile, 10, seconds=560, outcome="won", ranked=True)
    assert paid(profile, "board") == []

    clock.now = board(profile, "speed").ends
    assert (paid(profile, "board"), board(profile, "speed").rows) == ([10, 15], [])
    clock.now = board(profile, "wave").ends
    assert clock.now == NOON + 4.5 * DAY
    assert (paid(profile, "board"), board(profile, "wave").rows) == ([20, 40], [])

    clock.now = NOON
    played(profile, 10, seconds=550, outcome="won", ranked=True)
    clock.now += 7 * DAY
    assert paid(profile, "board") == []


def test_the_kill_board_adds_up_for_ever_and_pays_at_once(profile, clock):
    played(profile, kills=6000)
    clock.now += 400 * DAY

    gems = [played(profile, kills=4000).gems for _ in range(2)]

    assert (gems, board(profile, "kills").best) == ([50, 0], 14_000)


def test_a_daily_counts_on_the_day_that_it_began_and_only_with_that_days_seed(profile, clock):
    played(profile, 9, mode="daily", seed=20270202)
    playing = begun(profile, mode="daily")
    clock.now += DAY

    summary = advance(playing, 3).finish()

    assert summary.record.config.seed == 20270203
    assert [notices.reward.gems for notices in summary.notices if notices.cause == "board"] == [10]
    assert not board(profile, "daily").rows


def test_a_season_restarts_its_track_and_never_the_collection(launch, clock, plain, content):
    profile = launch(replacing(plain, season=content.season))
    played(profile, wave=51)
    clock.now += 365 * DAY

    assert [step.have for step in profile.goals.seasons()[0].steps] == [0] * 10
    assert profile.collection.owns("title.frostborn")
    clock.now = NOON
    assert "season" not in [notices.cause for notices in played(profile, wave=6).notices]


def test_an_events_twist_and_offer_last_until_its_countdown_ends(launch, clock, content):
    profile = launch(content)
    [event] = profile.goals.events()
    name, [offer] = event.key.partition(".")[2], event.offers

    clock.now = event.ends - 1
    assert profile.runs.config(event=name).mutators == content.event[name].mutators
    assert profile.collection.lock(offer.item).gems == offer.gems
    clock.now = event.ends
    assert profile.collection.lock(offer.item).gems is None
    with pytest.raises(ConfigError, match="not on"):
        profile.runs.config(event=name)


def test_a_clears_chest_opens_in_an_hour_and_once(profile, clock):
    assert played(profile, 10, outcome="won").chest
    opened = []
    for seconds in (3599, 3600, 0, 3600):
        clock.now = NOON + seconds
        opened.append(paid(profile, "chest"))

    assert opened == [[], [60], [], []]


def test_a_chest_earned_with_the_clock_a_year_ahead_opens_in_an_hour(profile, clock):
    clock.now += 365 * DAY
    played(profile, 10, outcome="won")
    clock.now = NOON
    assert paid(profile, "chest") == []

    clock.now += 3600

    assert paid(profile, "chest") == [60]


def test_a_servers_prize_is_paid_once_and_opens_only_titles_and_frames(profile, launch, place):
    prize = Reward(gems=7, unlocks=("title.keeper", "hero.mage", "frame.unheard_of"))
    profile.take_notices()

    assert all(profile.boards.pay_prize("week 1", "unheard_of", prize) for _ in range(2))

    assert profile.take_notices() == [("board", "", Reward(gems=7, unlocks=("title.keeper",)))]
    nowhere = launch(folder=place / "profile.sqlite")
    assert not nowhere.boards.pay_prize("week 1", "wave", prize)
