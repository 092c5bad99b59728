"""With no provider installed, nothing mentions adverts, and nothing but a sweep waits."""

import re

import pytest

from game.profile import Profile
from game.ui.routes.menus import SettingsRoute
from tests.game.profile.staging import finish_run

ADVERTS = re.compile(r"(?<!on the )\bspots?\b|advert|\bborrow\b|opens in|gems in \d", re.I)


def words_on(player):
    said = player.says()
    for tip in (target.tip() for target in player.app.top.focus.targets if target.tip):
        words = tip.words if isinstance(tip.words, str) else "".join(w for w, _ in tip.words)
        said += f"\n{tip.title}\n{words}"
    return said


def mentions(player, tour):
    return (name for name in tour(player) if ADVERTS.search(words_on(player)))


@pytest.mark.slow
def test_no_screen_mentions_them(player, tour):
    assert list(mentions(player, tour)) == []


@pytest.mark.slow
def test_the_same_tour_finds_them_once_the_tips_are_on(player, tour):
    player.app.change_settings(tips=True)
    found = mentions(player, tour)

    assert next(found) and next(found)


def test_a_clears_chest_opens_at_once_and_so_does_one_that_was_waiting(player):
    profile = player.app.profile
    assert not profile.runs.config().spots

    summary = finish_run(profile, 10, outcome="won")
    assert [notice.reward.gems for notice in summary.notices if notice.cause == "chest"] == [60]

    player.has(chests=[player.clock.now + 3000], gems=0)
    assert (profile.collection.chests, profile.gems) == ([], 60)


def test_the_switch_turns_on_the_tips(player):
    player.app.router.push(SettingsRoute())
    player.click("Tips for rewards")

    assert player.app.profile.ads.available() and player.app.profile.runs.config().spots


class Kiosk:
    def ready(self):
        return True


def test_a_providers_adverts_are_on_until_the_player_turns_them_off(player, tmp_path):
    app = player.app
    app.profile.close()
    app.profile = Profile(app.content, tmp_path / "kiosk", player.clock, Kiosk())
    app.change_settings()
    assert app.profile.ads.available()

    app.router.push(SettingsRoute())
    player.click("Spots")
    assert not app.profile.ads.available()
