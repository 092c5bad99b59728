import pytest

from components.events import WaveEnded
from game import ConfigError, Run
from game.configs import is_ranked
from game.ui.common.result_text import place_name
from tools.screenshots.fixtures.hold import restore_hold


def install_a_stage(player, folder):
    (pack := folder / "packs" / "moor").mkdir(parents=True)
    (pack / "pack.toml").write_text('id = "moor"\nname = "Moor"\nversion = "1.0.0"\nformat = 1')
    (pack / "stage.toml").write_text(
        '[stage.moor]\nextends = "gate_road"\nname = "The Moor"\nmusic.battle = ["the_cold_comes"]'
    )
    for target in ("Packs", "Look again", "pack 0", "back"):
        player.click(target)
    player.app.to_title()


def test_with_one_stage_there_is_no_choice(player):
    player.tap("enter")

    assert player.screen == "Heroes" and "Stage" not in player.says()


def test_a_packs_stage_is_chosen_played_with_its_music_and_saved(player, tmp_path):
    install_a_stage(player, tmp_path)
    app = player.app
    player.tap("enter")
    assert "The Gate Road" in player.says()

    app.top.options.turn("stage", 1)
    assert "The Moor" in player.says()
    player.tap("enter")
    player.wait(0.2)

    assert player.run.config.stage == "moor:moor"
    assert not is_ranked(app.content, player.run.config)
    assert app.audio._music_player._wanted == "the_cold_comes"
    assert app.profile.runs.saved().config.stage == "moor:moor"
    assert place_name(app.content, player.run.result()) == "The Moor"


def test_a_siege_has_no_stage_whatever_was_chosen(player, tmp_path):
    install_a_stage(player, tmp_path)
    player.tap("enter")
    options = player.app.top.options
    options.turn("stage", 1)

    options.chosen["mode"] = "siege"

    assert "Stage" not in player.says() and options.config().stage is None


def test_winning_a_stage_opens_the_next_and_shows_how_to_earn_the_one_after(player):
    app = player.app
    restore_hold(app.profile, [1] * len(app.content.building))
    session = app.profile.runs.begin(Run(app.content, app.profile.runs.config()))
    session.observe([WaveEnded(10, 0, True)])
    session.finish()
    player.tap("enter")
    options = app.top.options

    options.turn("stage", 1)
    assert options.ready and options.config().stage == "sunken_fen"
    options.turn("stage", 1)
    assert not options.ready and "Win the night on The Sunken Fen." in player.says()
    with pytest.raises(ConfigError, match="locked"):
        options.config()
