"""Fills a room on a network in memory, with clients that run no game."""

from game.online.rooms import Loadout, RoomSettings, party_config

MAGE = Loadout(hero="mage")


def gather(net, content, players=2, seats=None, ready=True):
    code = net.open(RoomSettings(kind="coop", seats=seats or players, seed=7))
    clients = [net.join(content, code, f"Player {number}") for number in range(players)]
    for client in clients:
        client.choose(MAGE, ready)
    net.deliver_all()
    return clients


def start(net, content, clients):
    clients[0].start(party_config(content, clients[0].state))
    net.deliver_all()
    return clients


def cause(client):
    return client.failure and client.failure.cause
