import pytest

from components.choices import PushOnChoice
from game import Replay, Start, verify
from game.ui.common.starting_runs import continue_run
from game.ui.routes.menus import ControlsRoute
from game.ui.settings import FILE, read_settings


def moves(player):
    player.wait(0.1)
    return [tuple(view.controls.input[:2]) for view in player.run.views]


def test_each_device_steers_its_own_hero_and_the_run_replays(player, fight, plug_in):
    one, other = plug_in(), plug_in()
    fight("left", "right", one, other)
    player.hold("d")
    player.hold("up")
    one.tilt(-1, 0)
    other.tilt(0, -1)
    assert moves(player) == [(16, 0), (0, 16), (-16, 0), (0, -16)]

    player.tap("enter")
    one.tap("a")
    player.wait(0.1)

    assert [view.hero.dash_ready > 0 for view in player.run.views] == [False, True, True, False]
    assert verify(player.run.content, Replay.of(player.run)) == player.run.result()


def test_a_player_with_the_keyboard_to_themselves_has_all_of_it(player, fight, plug_in):
    fight(plug_in(), "left")
    player.hold("left")

    assert moves(player) == [(0, 0), (-16, 0)]


def test_an_unplugged_pad_pauses_and_takes_its_own_seat_again(player, fight, plug_in):
    one, other = plug_in("one"), plug_in("other")
    fight("left", one, other)
    one.tilt(1, 0)
    player.tap("w")
    one.unplug()
    other.unplug()
    player.wait(0.1)
    tick = player.run.tick
    player.tap("escape")
    player.wait(0.1)
    assert player.screen == "PartyPause" and player.run.tick == tick
    assert "unplugged" in player.says()

    other, one = plug_in("other"), plug_in("one")
    one.tap("start")
    other.tilt(0, 1)

    assert moves(player) == [(0, 0), (0, 0), (0, 16)]


@pytest.mark.parametrize("told_by", ["uniq", "phys"])
def test_twin_pads_are_told_apart_by_serial_number_or_socket(player, fight, plug_in, told_by):
    pads = [plug_in(**{told_by: name}) for name in "ab"]
    fight(*pads)
    for pad in pads:
        pad.unplug()
    player.wait(0.1)

    second, first = (plug_in(**{told_by: name}) for name in "ba")
    first.tap("start")
    second.tilt(0, 1)

    assert moves(player) == [(0, 0), (0, 16)]


def test_twin_pads_that_nothing_tells_apart_take_their_seats_in_turn(player, fight, plug_in):
    pads = plug_in(), plug_in()
    fight(*pads)
    for pad in pads:
        pad.unplug()
    player.wait(0.1)

    second, first = plug_in(), plug_in()
    assert "Wait for your turn" in player.says()
    first.tap("a")
    second.tap("a", "start")
    second.tilt(0, 1)

    assert moves(player) == [(0, 0), (0, 16)]


def test_another_pad_or_a_bot_can_take_a_vacant_seat(player, fight, plug_in):
    one, other = plug_in("one"), plug_in("other")
    fight("left", one, other)
    one.unplug()
    other.unplug()
    player.wait(0.1)

    spare = plug_in("spare")
    spare.tap("a")
    player.click("seat 2")
    player.tap("escape")
    spare.tilt(1, 0)

    assert moves(player)[1] == (16, 0) and player.app.lineup.players[2].bot


def test_no_bot_takes_a_seat_in_a_ranked_run(player, fight, plug_in):
    pad = plug_in()
    fight("left", pad, ranked=True)
    pad.unplug()
    player.wait(0.1)

    assert player.screen == "PartyPause" and "Let a bot play" not in player.says()


def test_a_saved_party_is_continued_once_its_seats_are_taken(player, fight):
    fight("left", "right")
    player.wait(0.2)
    player.tap("escape")
    player.click("save")
    player.app.lineup.players = []

    continue_run(player.app)
    player.wait(0.1)
    assert "Take your seats" in player.says()
    player.tap("slash", "e", "escape")
    player.hold("up")

    assert player.run.config.party == ("mage",) and moves(player) == [(0, 16), (0, 0)]


def test_only_the_first_player_chooses_whether_to_push_on(player, fight, plug_in):
    pad = plug_in()
    fight("right", "left", pad)
    player.run._pending[0].open = PushOnChoice()
    player.wait(0.6)
    assert "Player 1 decides" in player.says()

    player.tap("space", "c")
    pad.tap("a", "b")
    player.click("Push on")
    assert player.screen == "PushOn"
    player.tap("period")

    assert player.run.outcome


def test_a_person_decides_on_the_revive_of_a_bot_who_fell_last(player, fight):
    fight("left", "bot", start=Start(gold=900))
    for view in player.run.views:
        view.health.current = 0
    player.wait(0.6)
    assert player.screen == "Revive"

    player.tap("space")

    assert [view.health.share for view in player.run.views] == [0, 1]


def test_the_right_half_is_rebound_and_read_back(player, fight):
    app = player.app
    app.router.push(ControlsRoute())
    player.click("half")
    player.click("right_keys interact")
    player.tap("num_0")
    fight("left", "right")

    player.tap("num_0")
    player.wait(1 / 60)

    assert [view.controls.input.interact for view in player.run.views] == [False, True]
    assert read_settings(app.folder / FILE) == (app.settings, [])
