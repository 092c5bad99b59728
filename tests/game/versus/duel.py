"""A versus room on a network in memory, whose players are bots."""

from game import BOTS
from game.online.rooms import Loadout, RoomSettings
from game.online.rooms.memory_network import MemoryNetwork
from game.online.rooms.room_match import RoomMatch
from game.testing import edited
from game.versus.bot_player import BotPlayer

FRAME = 1 / 60


def with_quick_sends(content):
    """A first kill pays for a send, so a match has sends within seconds."""
    changes = {"combo_kills": 1, "combo_menace": 100, "warning": 0.2}
    return edited(content, {"rules.versus": changes})


def seat_and_start(clients, settle, bots=0):
    for client in clients[1:]:
        client.choose(Loadout(hero="mage"), ready=True)
    for _ in range(bots):
        clients[0].add_bot(Loadout(hero="warrior"))
    settle(lambda: clients[0].state.is_full and all(m.ready for m in clients[0].state.members[1:]))
    clients[0].start()
    settle(lambda: all(client.run for client in clients))


class Duel:
    def __init__(self, content, players=2, bots=0, net=None, tokens=(), **settings):
        self.content, self.net = content, net or MemoryNetwork(0.075, 0.015)
        self.code = self.net.open(RoomSettings(kind="versus", seats=players + bots, **settings))
        self.clients = []
        for number, token in enumerate(tokens or [None] * players):
            self.clients.append(self.net.join(content, self.code, f"Player {number}", token=token))
            self.net.deliver_all()
        seat_and_start(self.clients, lambda _: self.net.deliver_all(), bots)
        self.matches, self.players = {}, {}
        for client in self.clients:
            self.seat(client)

    def seat(self, client):
        match = self.matches[client.state.you] = RoomMatch(self.content, client)
        self.players[match.seat] = BotPlayer(match.own, BOTS["skilled"](match.seat))

    def kill(self, seat):
        self.net.cut(self.clients[seat])
        del self.matches[seat], self.players[seat]

    def play(self, seconds, step=FRAME):
        for _ in range(round(seconds / step)):
            self.net.advance(step)
            for seat, match in self.matches.items():
                match.advance(step)
                list(match.catch_up())
                if seat in self.players:
                    self.players[seat].play(match.standings)

    def play_until(self, reached, seconds=40):
        for _ in range(round(seconds / FRAME)):
            if reached():
                return
            self.play(FRAME)
        raise AssertionError(f"it did not happen within {seconds} s")

    def play_out(self):
        """Gives the standings, once every player has the same last ones."""
        self.play_until(lambda: all(match.is_finished for match in self.matches.values()))
        first, *others = (match.standings.fields for match in self.matches.values())
        assert others == [first] * len(others)
        return next(iter(self.matches.values())).standings
