import numpy as np
import pytest

from components.ecs.spawn import spawn
from components.events import BlastLanded, FlaskChanged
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


def waiting_crowd(arena, x, y, count=12):
    """Monsters that neither move nor die, in a block three deep."""
    places = np.arange(count)
    arena.crowd("slime", x + places % 3 * 10.0, y + (places // 3 - count / 6) * 10.0)
    monsters = arena.view.monsters
    monsters.speed[:], monsters.health[:], monsters.max_health[:] = 0, 1e6, 1e6


@pytest.mark.parametrize("harm", [{"damage": 5}, {"apply": "chilled"}, {"apply": "sundered"}])
def test_skilled_puts_a_hazard_between_itself_and_the_crowd(ground, harm):
    arena = ground(hazard={"places": [(-110, 70)], "radius": 26, **harm})
    arena.place(-130, -30)
    waiting_crowd(arena, 60, 70)

    let_play(arena, 3)

    x, y = arena.position()
    way = np.linspace((x, y), (70, 65), 40).T
    assert arena.view.hazards()[0].areas[0].covers(*way, 0.0).any() and arena.health() == 100


def test_skilled_takes_no_shelter_behind_what_spares_monsters(ground):
    arena = ground(hazard={"places": [(-110, 70)], "radius": 26, "damage": 5, "affects": "heroes"})
    arena.place(-130, -30)
    waiting_crowd(arena, 60, -30)

    let_play(arena, 3)

    assert arena.position()[1] < 0


@pytest.mark.parametrize(("name", "holds"), [("skilled", True), ("novice", False)])
def test_only_skilled_holds_the_mouth_of_a_funnel(ground, name, holds):
    arena = ground(obstacle={"lines": [[(-20, 150), (-80, 90)], [(-80, 40), (-20, -150)]]})
    arena.place(-150, -50)
    waiting_crowd(arena, 100, -20)

    let_play(arena, 3, name)

    x, y = arena.position()
    assert (-135 < x < -80 and abs(y - 65) < 25) == holds


@pytest.mark.parametrize("hero", ["mage", "warrior"])
def test_skilled_sets_off_a_barrel_by_a_crowd_and_is_clear_of_it(ground, hero):
    blast = {"radius": 45, "damage": 30, "warning": 1.1}
    barrel = {"places": [(-100, 40)], "aimed_at": False, "blast": blast}
    arena = ground({"hero": hero, "plain": False}, breakable=barrel)
    arena.place(-160, 10)
    waiting_crowd(arena, -86, 40)

    let_play(arena, 4)

    assert len(arena.told(BlastLanded)) == 1 and arena.view.health.share == 1


@pytest.mark.parametrize(("name", "left"), [("skilled", 0), ("novice", 1)])
def test_only_skilled_goes_to_break_a_nest(ground, name, left):
    nest = {"places": [(120, -20)], "hits": 3, "sends": {"monster": "slime", "every": 2}}
    arena = ground({"hero": "mage", "plain": False}, breakable=nest)
    arena.place(-110)

    let_play(arena, 6, name)

    assert len(arena.view.breakables()) == left


def test_skilled_brakes_on_ice_before_a_pit(ground):
    ice = {"places": [(-100, 0)], "radius": 300, "slide": 0.8}
    pit = {"lines": [[(-190, 150), (-190, -150)]], "radius": 30, "damage": 5, "interval": 0.1}
    arena = ground(hazards={"ice": ice, "pit": pit})
    arena.place(100)
    spawn(Flask(-260, 0, 0))

    let_play(arena, 5)

    assert arena.position()[0] < -100 and arena.health() == 100


def test_skilled_leans_into_a_wind_that_blows_toward_a_pit(ground):
    wind = {"places": [(-150, 0)], "radius": 300, "push": {"x": -85}}
    pit = {"lines": [[(-190, 150), (-190, -150)]], "radius": 30, "damage": 5, "interval": 0.1}
    arena = ground(hazards={"wind": wind, "pit": pit})
    arena.place(-60)
    spawn(Flask(-260, 0, 0))

    let_play(arena, 4)

    assert arena.health() == 100
