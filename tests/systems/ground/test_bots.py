import pytest

from components.ecs.spawn import spawn
from components.events import FlaskChanged
from components.stage import Flask
from game import BOTS


def let_play(arena, seconds, name="skilled"):
    bot = BOTS[name](0)
    for _ in range(round(seconds * 60)):
        arena.events += arena.game.step(bot.act(arena.game))


@pytest.mark.parametrize("name", ["skilled", "novice"])
def test_a_bot_fetches_a_flask_from_behind_concave_fences(ground, name):
    cups = [
        [(-60, 60), (0, 60), (0, -60), (-60, -60)],
        [(110, 50), (50, 50), (50, -50), (110, -50)],
    ]
    arena = ground(obstacle={"lines": cups})
    arena.place(-30)
    arena.view.light.oil = 0.4
    spawn(Flask(80, 0, 0))

    let_play(arena, 13, name)

    assert [event.what for event in arena.told(FlaskChanged)] == ["taken", "poured"]


def test_a_bot_leaves_an_announced_hazard_and_stays_out(ground):
    rhythm = {"every": 10, "lasts": 5}
    arena = ground(hazard={"places": [(-150, 0)], "radius": 50, "damage": 5, "rhythm": rhythm})
    arena.place(-150)

    let_play(arena, 5)

    assert arena.health() == 100 and arena.view.hazards()[0].state == "on"
