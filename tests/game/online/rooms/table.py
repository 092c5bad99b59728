"""Players of one co-op run, on a network in memory."""

import math

from components.config import Input
from game import BOTS, Run
from game.online.rooms import Loadout, LockstepRun, RoomSettings, party_config
from game.online.rooms.memory_network import MemoryNetwork
from game.seats import BotSeat, Seat

FRAME = 1 / 60


class Person(Seat):
    """Holds what a test presses, and answers only what a test gives."""

    pressed = Input()

    def next_input(self):
        return self.pressed


def bot_seat(run, number):
    return BotSeat(run, number, BOTS["skilled"](number))


class Game:
    def __init__(self, content, client, seat):
        self.client, self.run = client, Run(content, client.run.config)
        self.seat = seat(self.run, client.state.you)
        self.lockstep, self.session = LockstepRun(client, self.run, self.seat), None

    def earn_in(self, profile):
        self.session = profile.runs.begin_in_room(self.seat.run, self.client.run.id)

    def advance(self, seconds, **more):
        for events in self.lockstep.advance(seconds, **more):
            if self.session:
                self.session.observe(events)


class Table:
    def __init__(
        self, content, players=2, bots=0, seat=Person, delay=0.075, jitter=0.015, **settings
    ):
        self.content, self.net = content, MemoryNetwork(delay, jitter)
        options = settings.pop("options", {})
        settings = RoomSettings(kind="coop", seats=players + bots, **{"seed": 7} | settings)
        self.code, clients = self.net.open(settings), []
        for number in range(players):
            clients.append(self.net.join(content, self.code, f"Player {number}"))
            clients[-1].choose(Loadout(hero="mage"), ready=True)
            self.net.deliver_all()
        clients[0].set_options(options)
        for _ in range(bots):
            clients[0].add_bot(Loadout(hero="warrior"))
        self.net.deliver_all()
        clients[0].start(party_config(content, clients[0].state))
        self.net.deliver_all()
        self.games = [Game(content, client, seat) for client in clients]

    def play(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.net.advance(FRAME)
            for game in self.games:
                game.advance(FRAME, budget=math.inf)

    def play_until(self, ready, seconds=60):
        for _ in range(round(seconds / FRAME)):
            if ready():
                return
            self.play(FRAME)
        raise AssertionError(f"it did not happen within {seconds} s")

    def play_out(self):
        """Gives the result, once every game has reached the same one."""
        self.play_until(lambda: all(game.lockstep.ending for game in self.games))
        first, *others = (game.run.result() for game in self.games)
        assert [game.lockstep.ending.cause for game in self.games] == ["over"] * len(self.games)
        assert others == [first] * len(others)
        return first
