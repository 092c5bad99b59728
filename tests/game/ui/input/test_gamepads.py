import sys
from unittest.mock import MagicMock

import pytest

from game.ui.crash import report_crash
from game.ui.input.bindings import Control
from game.ui.input.gamepads import Gamepads


@pytest.fixture
def gamepads(player):
    return Gamepads(player.app)


def test_a_pad_at_rest_neither_steers_nor_pauses_but_takes_over_when_used(player, gamepads):
    player.fight()
    state = player.app.input_state
    gamepads.on_stick_motion("first", "leftstick", (1, 0))
    gamepads.on_trigger_motion("first", "lefttrigger", 1)

    gamepads.on_stick_motion("second", "leftstick", (0.02, 0))
    gamepads.on_trigger_motion("second", "lefttrigger", 0)
    gamepads.on_disconnect("second")
    assert state.stick("leftstick") == (1, 0) and Control("pad", "lefttrigger") in state.held
    assert player.app.top.is_gameplay

    gamepads.on_stick_motion("second", "leftstick", (0, 1))
    assert state.stick("leftstick") == (0, 1) and state.held == {Control("pad", "stick up")}


def test_a_pad_does_nothing_while_another_window_has_the_focus(player, gamepads):
    title, gamepads.focused = player.app.top, False

    gamepads.on_button_press("pad", "a")
    gamepads.on_stick_motion("pad", "leftstick", (1, 0))

    assert player.app.top is title
    assert not player.app.input_state.held and not player.app.input_state.sticks


def test_an_error_under_a_pad_event_leaves_a_log(player, gamepads, monkeypatch, tmp_path):
    def guard(handle):
        try:
            handle()
        except Exception as error:
            report_crash(player.app, error)

    devices, pad = MagicMock(), MagicMock()
    devices.ControllerManager().get_controllers.return_value = [pad]
    monkeypatch.setattr("pyglet.input", devices, raising=False)
    monkeypatch.setitem(sys.modules, "pyglet.input", devices)
    monkeypatch.setitem(sys.modules, "pyglet.input.base", MagicMock(DeviceException=OSError))
    monkeypatch.setattr(player.app.top, "capture", lambda control: 1 / 0)
    gamepads.watch(guard)
    handlers = pad.set_handlers.call_args.kwargs

    handlers["on_button_press"](pad, "a")

    [log] = (tmp_path / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert handlers.keys() | {"on_connect", "on_disconnect"} == {
        name for name in vars(Gamepads) if name.startswith("on_")
    }
