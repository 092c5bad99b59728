"""What the profile pays as time passes: days, chests, events and seasons."""

import time

import pytest

from game import ConfigError
from tests.game.profile.staging import DAY, NOON, finish_run, with_kinds


def paid(profile, cause):
    profile.refresh()
    return [notice.reward.gems for notice in profile.take_notices() if notice.cause == cause]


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


def test_a_season_restarts_its_track_and_never_the_collection(launch, clock, goalless, content):
    profile = launch(with_kinds(goalless, season=content.season))
    finish_run(profile, wave=51)
    clock.now += 365 * DAY

    assert [step.have for step in profile.goals.seasons()[0].steps] == [0] * 10
    assert profile.collection.owns("title.frostborn")
    clock.now = NOON
    assert "season" not in [notice.cause for notice in finish_run(profile, wave=6).notices]


def test_an_events_twist_and_offer_last_until_its_countdown_ends(launch, clock, content):
    profile = launch(content)
    [event] = profile.goals.events()
    name, [offer] = event.key.partition(".")[2], event.offers

    clock.now = event.ends - 1
    assert profile.runs.config(event=name).mutators == content.event[name].mutators
    assert profile.collection.unlock_options(offer.item).gems == offer.gems
    clock.now = event.ends
    assert profile.collection.unlock_options(offer.item).gems is None
    with pytest.raises(ConfigError, match="not on"):
        profile.runs.config(event=name)


def test_a_clears_chest_opens_in_an_hour_and_once(profile, clock):
    profile.ads.enabled = True
    assert finish_run(profile, 10, outcome="won").chest
    opened = []
    for seconds in (3599, 3600, 0, 3600):
        clock.now = NOON + seconds
        opened.append(paid(profile, "chest"))

    assert opened == [[], [60], [], []]


def test_a_chest_earned_with_the_clock_a_year_ahead_opens_in_an_hour(profile, clock):
    profile.ads.enabled = True
    clock.now += 365 * DAY
    finish_run(profile, 10, outcome="won")
    clock.now = NOON
    assert paid(profile, "chest") == []

    clock.now += 3600

    assert paid(profile, "chest") == [60]
