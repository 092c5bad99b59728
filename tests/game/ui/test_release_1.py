"""Release 1's runs on the screen, after today's content has gained entries and changed numbers."""

import shutil

import pytest

from game.profile import Profile
from game.testing import edited
from game.ui.common.replays import watch_replay
from game.ui.common.starting_runs import continue_run
from game.ui.routes.new_run import ChallengeCodeRoute
from tests.samples.release_1 import EXPECTED, FOLDER


@pytest.fixture
def app(player, tmp_path):
    app = player.app
    app.profile.close()
    shutil.copy(FOLDER / "profile.sqlite", tmp_path)
    app.profile = Profile(app.content, tmp_path, player.clock)
    today = edited(app.untranslated_content, {"monster.slime": {"speed": 1}})
    app.load(today.model_copy(update={"monster": {"a": today.monster["toad"], **today.monster}}))
    return app


def assert_drawn_from_release_1(player):
    app, played = player.app, player.run.content
    player.wait(0.2)
    assert player.says() and played.rules_version == 1
    assert app.content.monster == played.monster != app.untranslated_content.monster
    assert app.field._content is played
    assert app.profile.content is app.untranslated_content
    app.to_title()
    assert app.content is app.field._content is app.untranslated_content


@pytest.mark.slow
def test_an_old_replay_is_drawn_from_its_own_content(player, app):
    watch_replay(app, app.profile.history.replay(app.profile.history.recent()[0]))

    assert player.screen == "Replay"
    assert_drawn_from_release_1(player)


def test_an_old_saved_run_is_drawn_from_its_own_content(player, app):
    continue_run(app)

    assert_drawn_from_release_1(player)


def test_an_old_challenge_code_is_played_on_its_own_content_each_time(player, app):
    app.profile.runs.give_up()
    app.router.push(ChallengeCodeRoute())
    player.wait(0.1, fps=10)
    app.top.typed(EXPECTED["codes"][1]["code"])
    player.tap("enter")
    player.click("Begin")

    app.top.pay_and_restart()

    assert player.run.config.seed == EXPECTED["codes"][1]["result"]["seed"]
    assert_drawn_from_release_1(player)
