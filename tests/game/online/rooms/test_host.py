import socket
from ipaddress import IPv4Address

import pytest

from game.online.rooms import RoomClient, RoomHost, RoomSettings, RoomTicket
from game.online.rooms.local_addresses import local_addresses
from tests.game.online.rooms.seating import MAGE, cause
from tests.game.online.rooms.sockets import (
    check_offenders_are_dropped_and_the_others_play_on,
    enter,
    until,
)
from tests.patience import PATIENCE_SECONDS
from tools.rooms.proxy import SlowProxy

COOP = RoomSettings(kind="coop", seats=2)


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setattr("game.online.rooms.connection.RETRY_SECONDS", 0.01)
    monkeypatch.setattr("game.online.rooms.connection.RECONNECT_SECONDS", PATIENCE_SECONDS)
    opened = RoomHost(COOP, "127.0.0.1", port=0)
    yield opened
    opened.close(60)


def test_offenders_are_dropped_and_the_others_play_on(content, host):
    check_offenders_are_dropped_and_the_others_play_on(content, host.own_address, host.code)


def test_closing_the_room_tells_its_players(content, host):
    client = enter(content, host.addresses[0], host.code)

    host.close()

    assert until(client, lambda: cause(client)) == "closed"


def test_a_port_that_is_taken_gives_way_to_a_free_one(host):
    second = RoomHost(COOP, "127.0.0.1", host.port)
    second.close(60)

    assert second.port != host.port and second.addresses == [f"127.0.0.1:{second.port}"]


def test_a_cut_connection_mends_itself(content, host):
    with SlowProxy(host.port) as proxy:
        client = enter(content, proxy.address, host.code)
        until(client, lambda: client.state.me.ready)
        roster = client.state.roster

        proxy.cut()

        until(client, lambda: client.state.roster > roster and client.state.me.ready)
        assert client.state.me.loadout == MAGE and not client.reconnecting
        client.close(60)


def test_a_room_that_stays_out_of_reach_is_lost(content, host, monkeypatch):
    monkeypatch.setattr("game.online.rooms.connection.RECONNECT_SECONDS", 0.05)
    with SlowProxy(host.port) as proxy:
        client = enter(content, proxy.address, host.code)

    assert until(client, lambda: cause(client)) == "lost"


def test_no_call_waits_for_a_host_that_never_answers(content):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        ticket = RoomTicket.new(f"127.0.0.1:{mute.getsockname()[1]}", "000000", "Mira")
        client = RoomClient(content, ticket)
        client.say("anyone?")
        client.poll()
        assert not (client.state or client.failure)

    assert until(client, lambda: cause(client)) == "unreachable"


def test_a_redirect_is_not_followed(content, host, mock):
    there = f"Location: ws://127.0.0.1:{host.port}/v1/rooms/{host.code}"
    mock.answers = [mock.http(302, b"", there).replace(b"HTTP/1.0", b"HTTP/1.1")]

    client = enter(content, mock.address, host.code, token="secret")

    assert cause(client) == "strange" and "302" in client.failure.reason


def test_the_addresses_to_give_a_friend_are_not_loopback():
    assert not any(IPv4Address(address).is_loopback for address in local_addresses())
