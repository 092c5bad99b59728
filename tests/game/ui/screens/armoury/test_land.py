import pytest

from game.testing import edited
from game.ui.art import Art
from game.ui.routes.menus import HoldRoute
from game.ui.routes.new_run import MapsRoute
from game.ui.screens.armoury import land_layout
from game.ui.screens.armoury.land_painter import paint_land
from tests.game.profile.staging import finish_siege, with_kinds


def test_the_land_shows_the_stars_held_and_what_the_next_open(player):
    finish_siege(player.app.profile, outcome="won", wave=10)
    player.app.router.push(MapsRoute())

    said = player.says()
    assert " stars: " in said and "Waves with no gate shut: 7 or more" in said

    player.click("map powder_quarry")
    player.tap("enter")
    assert player.screen == "Maps" and "Hold 6 Siege stars." in player.says()

    player.tap("cross left", "cross left", "a", device="pad")
    assert player.run.config.map == "drowned_ford"


def test_every_maps_page_fits(player):
    player.app.router.push(MapsRoute())
    player.has(owned={f"map.{name}" for name in player.app.content.map})
    for language in ("en", "zh"):
        player.app.change_settings(language=language)
        player.app.router.push(MapsRoute())
        for _ in player.app.content.map:
            player.tap("right")
            player.app.lay_out()
            assert not player.app.ui.overflows


def test_maps_with_no_region_of_their_own_become_islands(content):
    plain = edited(content, {"map.mill_road": {"region": None}}).map["mill_road"]
    added = {f"pack:{n}": plain for n in range(12)} | {"pack:heir": content.map["blackwood"]}
    content = with_kinds(content, map=content.map | added)

    mainland, isles, more = land_layout.pages(content, list(content.map))

    assert (len(mainland), len(isles), [one.map for one in more]) == (10, 12, ["pack:heir"])
    picture = paint_land(Art(content), isles, locked=())
    (_, green, blue, _), sea = picture.getpixel((isles[0].x, isles[0].y)), picture.getpixel((0, 0))
    assert green > blue and sea[2] > sea[1]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_goals_of_stars_fit_the_holds_lists(player, language, monkeypatch):
    app, goals = player.app, player.app.profile.goals
    app.change_settings(language=language, text_size=1.3)
    if app.language_error:
        pytest.skip(app.language_error)
    starred = [one for one in goals.unlocks() if one.goal and one.goal.on == "star"]
    longest = {one.key.partition(".")[0]: one for one in sorted(starred, key=lambda one: one.need)}
    monkeypatch.setattr(goals, "unlocks", lambda: list(longest.values()))

    for tab in ("quests", "boards"):
        app.router.push(HoldRoute(tab))
        app.lay_out(1)
        assert not app.ui.overflows
    assert longest


def test_the_map_does_not_change_the_hero_that_a_party_has_chosen(player):
    app = player.app
    player.has(owned={f"hero.{name}" for name in app.content.hero})
    app.run_choices["hero"] = "warrior"
    app.router.push(MapsRoute({"mode": "siege", "hero": "warrior", "party": ["mage"]}))

    player.point_at("Hero")
    player.tap("right")

    assert app.top.options.chosen["hero"] == "warrior"
