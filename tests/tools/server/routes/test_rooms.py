import pytest

from game.online.rooms import RoomSettings, create_room
from tests.game.online.rooms.seating import cause
from tests.game.online.rooms.sockets import (
    check_offenders_are_dropped_and_the_others_play_on,
    enter,
)

COOP = {"kind": "coop", "seats": 2}


def test_anyone_opens_a_room_with_its_settings(host, content):
    body = COOP | {"mode": "horde", "seed": 5, "seconds": 9}

    status, opened = host.call("POST", "rooms", body)
    client = enter(content, host.address, opened["code"])

    assert status == 200 and client.state.settings == RoomSettings(**body)
    client.close()


@pytest.mark.parametrize(
    "change", [{"kind": "duel"}, {"seats": 5}, {"seed": -1}, {"seconds": 0}, {"mode": "chess"}]
)
def test_bad_settings_are_refused(host, change):
    status, refusal = host.call("POST", "rooms", COOP | change)

    assert (status, refusal["cause"]) == (400, "request")
    assert next(iter(change)) in refusal["reason"]


def test_a_token_gives_a_seat_its_players_name(host, content, player):
    mira = player("Mira")
    code = create_room(host.address, RoomSettings(**COOP), mira.token).wait()

    client = enter(content, host.address, code, "Someone else", mira.token)

    assert (client.state.me.name, client.state.me.player) == ("Mira", mira.id)
    assert cause(enter(content, host.address, code, token="wrong")) == "token"
    client.close()


def test_an_address_opens_only_so_many_rooms(host):
    statuses = [host.call("POST", "rooms", COOP)[0] for _ in range(31)]

    assert statuses == [200] * 30 + [429]


def test_offenders_are_dropped_and_the_others_play_on(host, content):
    code = create_room(host.address, RoomSettings(**COOP)).wait()

    check_offenders_are_dropped_and_the_others_play_on(content, host.address, code)
