import pytest

from components.checkpoint import Piece
from game import make_config
from game.profile import challenge_code
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.routes.armoury import ArmouryRoute
from game.ui.routes.menus import TitleRoute
from game.ui.routes.new_run import MapsRoute
from game.ui.screens.armoury.item_details import draw_item_details
from tests.game.profile.staging import finish_siege, make_pieces
from tools.screenshots.fixtures import armoury as fixtures


@pytest.fixture
def player_with_gear(player):
    """Has cleared the first map, and wears the best of three weapons."""
    profile, content = player.app.profile, player.app.content
    finish_siege(
        profile,
        make_pieces(content, 1, "epic") + make_pieces(content, 2),
        "won",
        10,
        ["hollow_king"],
    )
    profile.armoury.equip(profile.armoury.items()[0].id)
    player.app.to_title()
    return player


def enter(player):
    player.app.router.push(ArmouryRoute())
    return player.app.profile.armoury


def names(player):
    player.app.lay_out()
    return [target.name for target in player.app.top.focus.targets]


def test_a_siege_begins_from_the_title_on_an_open_map_only(player):
    player.has(runs=player.app.content.progress.title.siege)
    player.tap("down", "down", "enter", "right", "enter")
    assert player.screen == "Maps"
    assert "Clear Mill Road." in player.says()
    assert "Moon Well" not in player.says()

    player.tap("left", "enter")

    assert (player.run.config.mode, player.run.config.map) == ("siege", "mill_road")
    assert player.app.run_choices["mode"] == "survival"


def test_the_hero_screen_leads_to_the_maps_and_offers_no_anchored_stance(player_with_gear):
    player_with_gear.app.run_choices.update(mode="siege", anchored=True)
    player_with_gear.click("Play")
    assert "Anchored stance" not in player_with_gear.says()

    player_with_gear.tap("a", "cross right", "a", device="pad")

    config, worn = (
        player_with_gear.run.config,
        player_with_gear.app.profile.armoury.worn()["weapon"].piece,
    )
    assert (config.map, config.gear, config.anchored) == ("drowned_ford", (worn,), False)


@pytest.mark.parametrize("siege", [True, False])
def test_only_a_custom_siege_has_its_mutators_and_picks_a_map(player_with_gear, siege):
    player_with_gear.click("Custom run")
    assert "Plain Steel" not in player_with_gear.says()
    for name in ("Siege", "Plain Steel", *["Siege"] * (not siege), "Choose your hero", "hero"):
        player_with_gear.click(name)
    if siege:
        player_with_gear.click("map drowned_ford")
        player_with_gear.click("Begin")

    config = player_with_gear.run.config
    assert (config.map, config.mutators) == (
        ("drowned_ford", ("plain_steel",)) if siege else (None, ())
    )


def test_a_challenge_shows_the_map_and_gear_that_it_lends(player):
    content = player.app.content
    config = make_config(content, mode="siege", map="barrow_hill", gear=make_pieces(content))
    player.click("Challenge code")
    player.wait(0.1, fps=10)
    player.app.top.typed(challenge_code(content, config))
    player.tap("enter")

    assert "Barrow Hill" in player.says()
    assert config.gear[0].gear in names(player)


def sweep(player, monkeypatch, loot):
    monkeypatch.setattr("game.profile.siege.maps.gear_rolls.roll_clear", lambda *_: loot)
    player.click("Siege")
    player.tap("r")


def test_the_title_says_when_stamina_is_full_and_a_sweep_spends_it(player, request, monkeypatch):
    assert "Stamina is full" not in player.says()
    request.getfixturevalue("player_with_gear")
    assert "Stamina is full" in player.says()
    sweep(player, monkeypatch, make_pieces(player.app.content, 4))
    assert player.screen == "SweepResult" and "Pieces found: 4" in player.says()
    assert len(player.app.profile.armoury.items()) == 3 + 4

    player.tap("escape", "escape")
    assert "Stamina is full" not in player.says()
    player.clock.now += 20 * 1200
    assert "Stamina is full" in player.says()


def test_a_sweeps_legendary_is_shown_before_the_rest_of_its_loot(player_with_gear, monkeypatch):
    player, content = player_with_gear, player_with_gear.app.content
    named = next(name for name, gear in content.gear.items() if gear.named)

    sweep(player, monkeypatch, [*make_pieces(content), Piece(gear=named, rarity="legendary")])

    assert player.screen == "Legendary"
    player.wait(1.5, fps=10)
    assert content.gear[named].name in player.says()
    player.tap("escape")
    assert player.screen == "SweepResult" and "Pieces found: 2" in player.says()


def test_the_keys_compare_wear_lock_and_salvage(player_with_gear):
    armoury = enter(player_with_gear)
    _, plain, last = armoury.items()
    player_with_gear.tap("right")
    assert "4 → 1" in player_with_gear.says()

    player_with_gear.tap("enter", "right", "e", "b")
    assert (player_with_gear.screen, armoury.worn()["weapon"].id) == ("Armoury", plain.id)
    player_with_gear.tap("left", "left", "b")
    player_with_gear.agree()
    player_with_gear.tap("escape")

    kept = [(item.id, item.locked, item.new) for item in armoury.items()]
    assert kept == [(plain.id, False, False), (last.id, True, False)]


def test_the_mouse_crosses_other_pieces_on_its_way_to_a_button(player_with_gear):
    armoury = enter(player_with_gear)
    _, wanted, crossed = armoury.items()

    player_with_gear.click(f"pick {wanted.id}")
    player_with_gear.point_at(f"pick {crossed.id}")
    player_with_gear.click("wear")

    assert armoury.worn()["weapon"].id == wanted.id


def test_a_pad_reforges_once_for_a_double_press_and_salvages_many(player_with_gear):
    armoury = enter(player_with_gear)
    player_with_gear.give(gold=1000)
    player_with_gear.tap("leftshoulder", device="pad")
    player_with_gear.wait(0.5, fps=10)
    player_with_gear.tap("a", "a", device="pad")
    player_with_gear.wait(0.5, fps=10)
    player_with_gear.tap("b", device="pad")
    assert armoury.items()[0].reforged == 1
    offer = armoury.items()[0].offer
    for buttons in (["leftshoulder"], ["cross right", "a"], ["b"]):
        player_with_gear.tap(*buttons, device="pad")
        player_with_gear.wait(0.5, fps=10)
    assert armoury.items()[0].piece.rolled_affixes == [(offer.affix, offer.roll)]

    player_with_gear.click("Salvage many")
    player_with_gear.wait(0.5, fps=10)
    player_with_gear.tap(*["cross right"] * 9, "cross down", "cross down", "a", device="pad")

    assert [item.piece.rarity for item in armoury.items()] == ["epic"]


def test_two_hundred_pieces_are_sorted_filtered_and_paged_by_keys(player):
    fixtures.fill_armoury(player.app.profile)
    enter(player)
    screen, content = player.app.top, player.app.content
    first = screen.item
    player.tap("tab")
    assert screen.item is not first and first.id not in names(player)

    screen.focus.name = "sort"
    player.tap("left")
    listed = [content.gear[item.piece.gear].name for item in screen._shown]
    assert listed == sorted(listed) and len(listed) > 190
    player.tap("down", "right", "right", "right")
    assert {content.gear[item.piece.gear].named for item in screen._shown} == {True}
    player.tap("left", "left", "left", "down", "right")
    assert set.intersection(*({*item.piece.affixes} for item in screen._shown))


def test_an_outfit_is_saved_and_worn_again(player_with_gear):
    armoury = enter(player_with_gear)
    worn = armoury.worn()["weapon"].id
    player_with_gear.tap("g", "enter", "escape", "right", "enter")
    assert armoury.worn()["weapon"].id != worn

    player_with_gear.tap("g", "enter")

    assert armoury.worn()["weapon"].id == worn


@pytest.mark.slow
@pytest.mark.parametrize(("language", "size"), [("en", 1.3), ("zh", 1.0)])
def test_every_screen_and_the_wordiest_pieces_fit(player, language, size):
    app, cut = player.app, []
    app.change_settings(language=language, text_size=size)
    if app.language_error:
        pytest.skip(app.language_error)
    content = app.content

    def look(*routes):
        for route in routes:
            app.router.push(route)
            app.lay_out(1)
            cut.extend(app.ui.overflows)

    look(MapsRoute(), ArmouryRoute())
    fixtures.fill_armoury(app.profile)
    player.has(owned={f"map.{name}" for name in content.map})
    look(TitleRoute(), *(route(app) for route in fixtures.ROUTES.values()))
    for name, gear in content.gear.items():
        fitting = [one for one, affix in content.affix.items() if gear.slot in affix.slots]
        wordiest = sorted(fitting, key=lambda one: len(content.affix[one].description))[-3:]
        piece = Piece(gear=name, rarity="legendary", affixes=tuple(wordiest), level=20)
        draw_item_details(app.ui, app, Box(0, 0, 378, 498), piece, None, theme.LIME)

    assert not cut + app.ui.overflows


@pytest.mark.parametrize(("route", "label"), [(ArmouryRoute(), "Wear"), (MapsRoute(), "Begin")])
def test_the_key_on_a_main_button_stands_clear_of_its_label(player, monkeypatch, route, label):
    app, boxes = player.app, {}
    fixtures.fill_armoury(app.profile)
    app.router.push(route)
    monkeypatch.setattr(
        app.ui, "text", lambda words, box, *_, **__: boxes.update({words: box}) or 0
    )

    app.lay_out()

    assert boxes["Enter"].right <= boxes[label].x
