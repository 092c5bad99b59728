import math
from functools import partial
from itertools import count

import pytest

from game import Run
from game.online.rooms import Loadout, LockstepRun, RoomSettings, party_config
from game.online.rooms.memory_network import MemoryNetwork
from game.ui.common.rooms import entering
from tests.game.online.rooms.table import FRAME, Person

BUDGETED_MODULES = (
    "game.online.rooms.lockstep",
    "game.ui.screens.run.room.room_battle",
    "game.ui.screens.run.versus.watch",
    "game.versus.match",
)


@pytest.fixture(autouse=True)
def steady_machine(monkeypatch):
    """A frame's time for catching up holds the same number of ticks on every machine."""
    readings = count(step=0.001)
    for module in BUDGETED_MODULES:
        monkeypatch.setattr(f"{module}.perf_counter", readings.__next__)


class Evening:
    """The player at the window, and friends with none, on a network in memory."""

    def __init__(self, player):
        self.player, self.app, self.content = player, player.app, player.app.untranslated_content
        self.net, self.games = MemoryNetwork(delay=0.075), {}

    @property
    def client(self):
        return self.app.room.client

    def open(self, kind="coop", seats=2, **settings):
        self.code = self.net.open(RoomSettings(kind=kind, seats=seats, **{"seed": 7} | settings))

    def enter(self):
        entering.update_room_file(self.app, name="Mira")
        entering.join_room(self.app, "http://memory:8473", self.code)
        self.app.lay_out()
        self.deliver_all()

    def add_friend(self, name="Bo", ready=True, content=None):
        friend = self.net.join(content or self.content, self.code, name)
        friend.choose(Loadout(hero="mage"), ready)
        self.deliver_all()
        return friend

    def fight(self, options=None, **settings):
        """The friend leads, and so the player has the second seat."""
        self.open(**settings)
        self.friend = self.add_friend()
        self.friend.set_options(options or {})
        self.enter()
        self.player.tap("enter")
        self.deliver_all()
        self.friend.start(party_config(self.content, self.friend.state))
        self.net.deliver_all()
        self.theirs = Run(self.content, self.friend.run.config)
        self.games[self.friend] = LockstepRun(self.friend, self.theirs, Person(self.theirs, 0))
        self.wait(0.5)
        return self.app.router.screens[0]

    def in_both_games(self, change):
        """Calls `change` with each game's run on the same tick, so that they stay alike."""
        tick = max(self.app.run.tick, self.theirs.tick) + 2
        for run in (self.app.top.lockstep.run, self.theirs):
            run.step_party = partial(_change_and_step, run, run.step_party, tick, change)

    def owe_a_draft(self):
        self.in_both_games(lambda run: [one.drafts.append("level") for one in run._pending])
        self.wait_until(lambda: self.player.screen == "Draft")
        self.wait(0.5)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.net.advance(FRAME)
            for game in self.games.values():
                list(game.advance(FRAME, budget=math.inf))
            self.app.update(FRAME)

    def deliver_all(self):
        self.wait(0.5)

    def wait_until(self, reached, seconds=30):
        for _ in range(round(seconds / FRAME)):
            if reached():
                return
            self.wait(FRAME)
        raise AssertionError(f"it never happened, and the screen says: {self.player.says()}")


def _change_and_step(run, step, tick, change, inputs):
    if run.tick == tick:
        change(run)
    return step(inputs)


@pytest.fixture
def evening(player, monkeypatch):
    evening = Evening(player)

    def connect(content, ticket, token, loadout):
        return evening.net.rejoin(content, ticket, loadout, token)

    monkeypatch.setattr(entering, "RoomClient", connect)
    yield evening
    player.app.to_title()
