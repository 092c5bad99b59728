import pytest

from components.choices import PushOnChoice
from game import make_config
from game.ui import launch
from tools.screenshots.autoplay import autoplay

PUSHING_ON = pytest.mark.parametrize(("push_on", "verb"), [(False, "leave"), (True, "accept")])


@pytest.fixture(autouse=True)
def _restore_the_shared_app(player, monkeypatch):
    monkeypatch.setattr(player.app, "bots_push_on", False)


@PUSHING_ON
@pytest.mark.parametrize("party", [(), ("mage",)])
def test_a_bot_in_the_window_pushes_on_only_if_asked(player, monkeypatch, party, push_on, verb):
    monkeypatch.setattr(launch, "_run_app", lambda load, on_open, *rest: on_open(player.app))
    launch.open_run([], lambda c: make_config(c, seed=1, party=party), "idle", False, push_on)
    run = player.run
    run._pending[0].open = PushOnChoice()

    player.wait(0.1)

    assert run.recording.answers[0][1] == verb


@PUSHING_ON
def test_a_screenshots_bot_pushes_on_only_if_asked(player, push_on, verb):
    player.app.bots_push_on = push_on
    battle = player.fight()
    battle.run._pending[0].open = PushOnChoice()

    autoplay(battle, lambda: battle.run.recording.answers)

    assert battle.run.recording.answers[0][1] == verb
