import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from game import make_config
from game.ui.common.starting_runs import start_run
from game.ui.input.gamepads import Gamepads
from game.ui.input.lineup import Player


class FakePad:
    """Stands in for pyglet's controller, and sends events to the handlers that it is given."""

    def __init__(self, manager, guid, **device):
        self._manager, self.guid, self.name = manager, guid, "Pad"
        self.device = SimpleNamespace(**device)
        manager["on_connect"](self)

    def open(self):
        pass

    def set_handlers(self, **handlers):
        self._handlers = handlers

    def tap(self, *buttons):
        for button in buttons:
            self._handlers["on_button_press"](self, button)
            self._handlers["on_button_release"](self, button)

    def pull(self, trigger):
        for value in (1, 0):
            self._handlers["on_trigger_motion"](self, trigger, value)

    def tilt(self, x, y):
        self._handlers["on_stick_motion"](self, "leftstick", (x, y))

    def flick(self, x, y):
        self.tilt(x, y)
        self.tilt(0, 0)

    def unplug(self):
        self._manager["on_disconnect"](self)


@pytest.fixture
def plug_in(player, monkeypatch):
    devices = MagicMock()
    devices.ControllerManager().get_controllers.return_value = []
    monkeypatch.setattr("pyglet.input", devices, raising=False)
    monkeypatch.setitem(sys.modules, "pyglet.input", devices)
    monkeypatch.setitem(sys.modules, "pyglet.input.base", MagicMock(DeviceException=OSError))
    Gamepads(player.app).watch(lambda handle: handle())
    manager = devices.ControllerManager().push_handlers.call_args.kwargs
    return lambda guid="usual", **device: FakePad(manager, guid, **device)


@pytest.fixture
def fight(player):
    """Starts a party's run. Each seat is "left", "right", "bot" or a pad."""

    def start(*seats, **fields):
        app, lineup = player.app, player.app.lineup
        named = {"left": lineup.left, "right": lineup.right, "bot": None}
        devices = [named[one] if one in named else lineup.pad(one) for one in seats]
        lineup.players = [Player(device, bot=device is None) for device in devices]
        fields = {"seed": 1, "party": ["mage", "archer", "paladin"][: len(seats) - 1]} | fields
        start_run(app, lambda: make_config(app.untranslated_content, **fields))
        return app.top

    return start


@pytest.fixture
def owe(player):
    """Gives every hero a draft or a shop, and plays until their panels take input."""

    def give(draft=None, shop=False):
        for pending in player.run._pending:
            pending.shops.append(3) if shop else pending.drafts.append(draft or "level")
        while player.screen == "PartyBattle":
            player.wait(1 / 60)
        player.wait(0.5, fps=10)
        return player.app.top

    return give
