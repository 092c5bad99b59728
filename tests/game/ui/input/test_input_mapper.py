import numpy as np
import pytest

from components.waves import SpawnGroup
from game import Start
from game.ui.input.gamepads import Gamepads
from game.ui.input.input_mapper import field_to_page
from systems.monsters import spawning


def put_monster(player, x, monster="husk"):
    """Puts one level with the hero, lets the light find it, and returns its entity and place."""
    monsters, y = player.run.view.monsters, player.run.view.position.y
    player.run.enter()
    spawning.spawn_group(SpawnGroup(monster, np.array([float(x)]), np.array([y])))
    entity = monsters.entity[-1]
    player.wait(0.15)
    row = monsters.row_of[entity]
    return entity, monsters.x[row], monsters.y[row]


@pytest.mark.parametrize("keys", [("w", "d"), ("up", "right")])
def test_the_bound_keys_and_the_arrows_both_walk(player, keys):
    position = player.fight().view.position
    x, y = position.x, position.y

    for key in keys:
        player.hold(key)
    player.wait(0.3)

    assert position.x - x == pytest.approx(position.y - y)
    assert position.y > y + 10


def test_a_tap_between_two_ticks_still_dashes(player):
    hero = player.fight().view.hero

    player.tap("space")
    player.wait(0.05)

    assert hero.dash_ready > player.run.tick


@pytest.mark.parametrize(("hero", "again"), [("fencer", True), ("archer", False)])
def test_a_held_key_dashes_again_only_if_the_dash_is_a_weapon(player, hero, again):
    hero = player.fight(hero=hero).view.hero
    player.hold("space")
    player.wait(0.3)

    hero.dash_ready = 0
    player.wait(0.05)

    assert bool(hero.dash_ready) == again


def test_the_mouse_alone_walks_dashes_locks_casts_and_pauses(player):
    view = player.fight(start=Start(level=10)).view
    player.app.point(*field_to_page(-100, 0))
    player.hold("left", "mouse")
    player.wait(1.5)
    player.release("left", "mouse")
    assert view.position.x == pytest.approx(-100, abs=5)

    player.tap("right", device="mouse")
    player.wait(0.3)
    assert view.hero.dash_ready > player.run.tick

    entity, x, y = put_monster(player, 30)
    player.app.point(*field_to_page(x, y))
    player.tap("left", device="mouse")
    player.wait(0.05)
    assert view.hero.locked == entity

    player.click("ultimate")
    player.wait(0.05)
    assert any(controls.ultimate for _, controls in player.run.recording.inputs[0])

    player.click("pause")
    assert player.screen == "Pause"


def test_a_stick_has_a_dead_zone_and_walks_at_part_speed(player):
    view, gamepads = player.fight().view, Gamepads(player.app)
    speeds = []
    for push in (0.2, 0.6, 1):
        gamepads.on_stick_motion("pad", "leftstick", (push, 0))
        x = view.position.x
        player.wait(0.2)
        speeds.append(view.position.x - x)

    assert 0 == speeds[0] < speeds[1] < speeds[2]


def test_the_right_stick_locks_what_it_points_at_and_lets_go_when_pressed(player):
    view, gamepads = player.fight().view, Gamepads(player.app)
    put_monster(player, 30)

    gamepads.on_stick_motion("pad", "rightstick", (1, 0))
    player.wait(0.2)
    assert view.hero.locked
    gamepads.on_stick_motion("pad", "rightstick", (0, 0))
    gamepads.on_button_press("pad", "rightstick")
    player.wait(0.05)

    assert not view.hero.locked


def test_unplugging_the_pad_pauses_and_stops_the_hero(player):
    view, gamepads = player.fight().view, Gamepads(player.app)
    gamepads.on_stick_motion("pad", "leftstick", (1, 0))
    player.wait(0.1)

    gamepads.on_disconnect("pad")
    assert player.screen == "Pause"
    player.tap("enter")
    x = view.position.x
    player.wait(0.1)

    assert view.position.x == x


@pytest.mark.parametrize(("monster", "x"), [("gloomling", 30), ("husk", 200)])
def test_a_click_on_chaff_or_in_the_dark_walks_at_once_and_locks_nothing(player, monster, x):
    view = player.fight().view
    _, *place = put_monster(player, x, monster)
    start = view.position.x

    player.app.point(*field_to_page(*place))
    player.hold("left", "mouse")
    player.wait(0.05)

    assert view.position.x > start and not view.hero.locked
