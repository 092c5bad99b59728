import pytest

from game import Start
from game.ui.input.gamepads import Gamepads
from game.ui.input.input_mapper import field_to_page


def until_a_monster_is_in_view(player):
    monsters = player.run.view.monsters
    while not (monsters.count and monsters.x.min() < 290):
        player.wait(0.1)
    row = monsters.x.argmin()
    return monsters.entity[row], monsters.x[row], monsters.y[row]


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

    entity, x, y = until_a_monster_is_in_view(player)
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
    until_a_monster_is_in_view(player)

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
