import re
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from game import ConfigError
from game.profile import ads
from tests.game.profile.staging import DAY, NOON, finish_run, with_kinds

MANUAL = Path(__file__).parents[3] / "docs" / "adverts.md"


@pytest.fixture
def profile(profile):
    profile.ads.enabled = True
    return profile


def watch(profile, clock, placement="wave", seconds=5, hero=None):
    profile.ads.show(placement)
    clock.now += seconds
    return profile.ads.finish(placement, hero)


def waited(profile, clock):
    start = clock.now
    while not profile.ads.available():
        clock.now += 1
    return clock.now - start


def test_a_watched_advert_pays_once_and_one_left_early_does_not(profile, clock):
    assert not watch(profile, clock, seconds=4.9)
    assert (profile.gems, waited(profile, clock)) == (20, 30)

    assert watch(profile, clock)
    assert not profile.ads.finish("wave")
    assert not watch(profile, clock)
    assert profile.gems == 30


def test_spots_are_a_minute_apart_and_two_in_a_row(profile, clock):
    waits = []
    for _ in range(4):
        waits.append(waited(profile, clock))
        assert watch(profile, clock)

    assert waits == [0, 60, 180, 60]


def test_an_eager_player_gets_twenty_a_day_whatever_they_do(profile, launch, clock):
    rng, watched = Random(3), []
    while clock.now < NOON + 6 * 3600:
        clock.now += rng.choice([1, 30, 200])
        if watch(profile, clock, seconds=rng.choice([1, 5, 5])):
            watched.append(clock.now)

    assert len(watched) == 20
    assert min(later - earlier for earlier, later in pairwise(watched)) >= 60
    clock.now = NOON + DAY
    assert watch(profile, clock)
    clock.now = NOON
    later = launch()
    later.ads.enabled = True
    assert not later.ads.available()


def test_a_clock_that_was_a_year_ahead_holds_up_no_advert(profile, clock):
    clock.now += 365 * DAY
    assert watch(profile, clock, seconds=-365 * DAY)

    assert waited(profile, clock) == 60


def test_an_advert_opens_a_chest_at_once(profile, clock):
    finish_run(profile, 10, outcome="won")
    gems = profile.gems

    assert watch(profile, clock, "chest")
    assert (profile.gems - gems, profile.collection.chests) == (70, [])


def test_an_advert_lends_a_hero_for_one_unranked_run(profile, clock):
    assert watch(profile, clock, "hero", hero="mage")
    with pytest.raises(ConfigError, match="locked"):
        profile.runs.config(hero="mage", ranked=True)

    assert finish_run(profile, hero="mage").record
    with pytest.raises(ConfigError, match="locked"):
        profile.runs.config(hero="mage")


def test_one_setting_turns_them_all_off(profile):
    assert profile.runs.config().spots
    profile.ads.enabled = False

    assert profile.ads.show("chest") is None
    assert not profile.runs.config().spots


def test_the_unprompted_advert_is_off_until_a_pack_turns_it_on(profile, goalless, clock):
    clock.now += 300
    assert not profile.ads.unprompted_due()
    rules = goalless.progress.spots.model_copy(update={"unprompted": True})
    profile.content = with_kinds(
        goalless, progress=goalless.progress.model_copy(update={"spots": rules})
    )

    assert profile.ads.unprompted_due()
    watch(profile, clock, "unprompted", seconds=1)
    clock.now += 299
    assert not profile.ads.unprompted_due()


def test_the_manuals_provider_plugs_in(launch, tmp_path, monkeypatch, request):
    [code] = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (tmp_path / "kiosk.py").write_text(code, "utf-8")
    (info := tmp_path / "kiosk-1.dist-info").mkdir()
    (info / "entry_points.txt").write_text("[lanternhold.spots]\nkiosk = kiosk:Kiosk\n")
    monkeypatch.syspath_prepend(tmp_path)
    ads._installed_provider.cache_clear()
    request.addfinalizer(ads._installed_provider.cache_clear)
    profile = launch()

    impression = profile.ads.show("death")

    assert (type(impression).__module__, impression.watched()) == ("kiosk", None)
    impression.ends = 0
    assert profile.ads.finish("death")
