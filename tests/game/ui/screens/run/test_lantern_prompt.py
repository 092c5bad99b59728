import pytest

from data.schema.stage import CircleDef
from game import Run, make_config
from game.profile.play.lessons import Lessons, place_of
from game.testing import edited
from game.ui.routes.run import BattleRoute
from game.ui.screens.run.battle import BattleScreen


@pytest.fixture
def view(player, content):
    circle = CircleDef(low_radius=80, full_radius=160)
    light = content.stage["gate_road"].light.model_copy(update={"circle": circle})
    changed = edited(content, {"stage.gate_road": {"light": light}})
    run = Run(changed, make_config(changed, seed=1))
    player.app.router.replace_with(
        BattleScreen(player.app, BattleRoute(run, lambda: run.config)), run
    )
    return run.view


@pytest.mark.parametrize("device", ["keys", "pad", "mouse"])
def test_the_prompt_comes_up_in_reach_and_lifts_the_lantern(player, view, device):
    assert "Lift" not in player.says().splitlines()
    view.position.x, view.position.y = view.light.x + 30, view.light.y
    assert "Lift" in player.says().splitlines()

    if device == "mouse":
        player.click("interact")
    else:
        player.tap("e" if device == "keys" else "x", device=device)
    player.wait(0.1)

    assert view.light.carrier is view.hero
    assert "Set down" in player.says().splitlines()


def test_its_lesson_points_only_at_a_lantern_that_can_be_carried(player, view):
    assert place_of("portable", view) == (view.light.x, view.light.y)
    assert place_of("portable", player.fight().view) is None


def test_the_lesson_stays_until_the_lantern_is_lifted(view, content):
    lessons = Lessons(view, content.hint, set())
    lessons.add("hint.lift")
    lessons.update(set())
    view.clock.tick += 90

    assert not lessons.update(set())
    assert lessons.current == ("lift", (view.light.x, view.light.y))
    assert lessons.update({"lift"}) == {"lift"}
