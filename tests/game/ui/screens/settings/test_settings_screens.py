import pytest

from data.loading.installed import enable, load_installed
from game import make_config
from game.ui import launch
from game.ui.settings import read_settings


def install(folder, text):
    (pack := folder / "packs" / "tough").mkdir(parents=True, exist_ok=True)
    (pack / "pack.toml").write_text('id = "tough"\nname = "Tough"\nversion = "1.0.0"\nformat = 1')
    (pack / "hero.toml").write_text(text)


@pytest.mark.slow
def test_the_daily_is_played_without_packs_which_then_come_back(player, tmp_path):
    install(tmp_path, '[hero.giant]\nextends = "warrior"\nname = "Giant"')
    everyones = make_config(player.app.untranslated_content, mode="daily", seed=20261225)
    for target in ("Packs", "Look again", "pack 0", "back", "The Daily", "back"):
        player.click(target)
    assert player.app.content.packs == ("tough",)

    for target in ("The Daily", "Begin"):
        player.click(target)

    assert player.run.config == everyones and player.app.top.ranked
    player.app.to_title()
    assert player.app.content.packs == ("tough",)


@pytest.mark.slow
def test_the_hero_screen_offers_a_ranked_run_without_packs_which_then_come_back(player, tmp_path):
    app = player.app
    install(tmp_path, '[hero.giant]\nextends = "warrior"\nname = "Giant"')
    enable("tough")
    app.load(load_installed().content)
    app.run_choices["hero"] = "tough:giant"

    for target in ("Play", "Ranked, without packs", "Begin"):
        player.click(target)

    assert app.top.ranked and not player.run.config.packs
    app.to_title()
    assert app.content.packs == ("tough",)


@pytest.mark.slow
def test_play_ranked_leaves_packs_out_or_says_why_it_is_not_ranked(player, tmp_path, monkeypatch):
    app = player.app
    install(tmp_path, "[patch.hero.warrior]\nhealth = 777")
    enable("tough")
    app.load(load_installed().content)
    monkeypatch.setattr(launch, "_run_app", lambda load, on_open, *rest: on_open(app))

    launch.open_run([], lambda content: make_config(content, True), None, False)
    assert app.top.ranked and not app.warning

    launch.open_run([], lambda content: make_config(content, True, difficulty="hard"), None, False)
    assert not app.top.ranked and app.warning.startswith("Not ranked")


def test_a_setting_is_applied_and_saved_at_once(player, tmp_path):
    player.click("Settings")

    player.point_at("Screen shake")
    player.tap("left", "left")

    assert player.app.field.options.shake == 0.8
    assert read_settings(tmp_path / "settings.toml") == (player.app.settings, [])


def test_rebinding_swaps_with_the_key_in_use_and_prompts_show_it(player):
    for target in ("Settings", "Controls", "keys dash"):
        player.click(target)

    player.tap("q")
    player.click("keys up")
    player.tap("escape")

    assert player.screen == "Controls"
    assert [player.app.ui.prompt(a) for a in ("dash", "ultimate", "up")] == ["Q", "Space", "W"]


@pytest.mark.slow
def test_a_pack_is_switched_on_from_its_screen_and_a_broken_one_says_why(player, tmp_path):
    hero = player.app.content.rules.defaults.hero
    install(tmp_path, f"[patch.hero.{hero}]\nhealth = 777")
    for target in ("Packs", "Look again", "pack 0"):
        player.click(target)
    assert player.app.content.hero[hero].health == 777

    install(tmp_path, f"[patch.hero.{hero}]\nhelth = 777")
    player.click("Look again")

    assert "hero.toml:2" in player.app.installed_packs[0].reason
    assert player.app.content.packs == ()


def test_looking_again_at_unchanged_packs_rebuilds_nothing(player):
    field = player.app.field

    for target in ("Packs", "Look again"):
        player.click(target)

    assert player.app.field is field


def test_a_status_with_no_icon_is_still_shown_on_the_hero(player, tmp_path):
    text = '[status.rage]\nname = "Rage"\n[patch.hero.warrior]\n'
    install(tmp_path, text + 'triggers = [{ on = "time", do = [{ apply = "rage", to = "self" }] }]')
    for target in ("Packs", "Look again", "pack 0", "back"):
        player.click(target)

    player.fight(hero="warrior")
    player.wait(0.3)
    player.app.lay_out()

    assert "status.tough:rage" in [target.name for target in player.app.top.focus.targets]


def test_the_packs_screen_shows_a_packs_warnings(player, tmp_path):
    install(tmp_path, '[perk.a]\nname = "A"\nmodifiers = [{ stat = "dodge", value = 0.3 }]')

    for target in ("Packs", "Look again", "pack 0"):
        player.click(target)

    assert 'Write op = "add"' in player.says()
