import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.online import ApiError
from game.online.rooms import RoomSettings, limits
from game.online.rooms.coop_messages import TurnReached
from game.online.rooms.directory import RoomDirectory
from game.online.rooms.memory_network import MemoryNetwork
from tests.game.online.rooms.seating import cause, gather, start

COOP = RoomSettings(kind="coop", seats=2)
OFFENCES = {
    "not JSON": (["hello"], "junk"),
    "binary": ([b"\x00"], "junk"),
    "nested": (["[" * 50_000], "junk"),
    "unknown": (['{"type": "fly"}'], "junk"),
    "the room's own": (['{"type": "turns", "last": 9}'], "junk"),
    "out of range": (['{"type": "inputs", "inputs": [[1, 1, 17, 0, 0, null]]}'], "junk"),
    "far ahead": (['{"type": "inputs", "inputs": [[9999, 1, 0, 0, 0, null]]}'], "junk"),
    "ahead of the room": (['{"type": "reached", "turn": 9999}'], "junk"),
    "too large": (["灯" * (limits.MAX_MESSAGE_BYTES // 3 + 1)], "too_large"),
    "too many": (['{"type": "inputs", "inputs": []}'] * 1600, "rate"),
    "too much": (['{"type": "inputs", "inputs": []}' + " " * 100_000] * 7, "rate"),
    "another's input": (['{"type": "inputs", "inputs": [[1, 0, 0, 0, 0, null]]}'], "forbidden"),
    "nobody's input": (['{"type": "inputs", "inputs": [[1, 7, 0, 0, 0, null]]}'], "forbidden"),
    "another's answer": (
        ['{"type": "answer", "seat": 0, "choice": 0, "verb": "pick", "slot": 0, "overdue": true}'],
        "forbidden",
    ),
}


@pytest.mark.parametrize("offence", OFFENCES)
def test_an_offender_is_dropped_with_a_reason_and_the_others_play_on(net, content, offence):
    texts, expected = OFFENCES[offence]
    honest, offender = start(net, content, gather(net, content))

    for text in texts:
        offender.connection.send(text)
    honest.send(TurnReached(turn=0))
    net.deliver_all()

    assert cause(offender) == expected and offender.failure.reason
    assert not honest.failure and not honest.state.members[1].connected
    assert honest.take_relayed()[-1].last > 0


FIELDS = "loadout ready options seat roster config run text inputs choice verb slot turn fields"
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1, 3, 4, 7, -1, 2**70, "", "pick", {"hero": "x"}]),
    lambda inner: st.lists(inner, max_size=6),
    max_leaves=8,
)
TYPES = "hello choose options bot remove start finish say inputs answer reached fields"
MESSAGES = st.fixed_dictionaries(
    {"type": st.sampled_from(TYPES.split())} | dict.fromkeys(FIELDS.split(), VALUES)
)


@settings(max_examples=40)
@given(message=MESSAGES, playing=st.booleans())
def test_no_message_harms_the_room(content, message, playing):
    net = MemoryNetwork()
    leader, friend = clients = gather(net, content, seats=3)
    if playing:
        start(net, content, clients)

    leader.connection.send(json.dumps(message))
    net.deliver_all()

    assert net.rooms.find(friend.ticket.code) and cause(friend) in (None, "removed")


def refusal_of(net, code, *texts):
    peer = net.rooms.connect(code, lambda: None)
    for text in texts:
        net.rooms.receive(peer, text)
    net.advance(limits.HELLO_SECONDS + 1)
    return peer.refusal


def test_a_connection_must_say_hello_in_this_protocol(net):
    code = net.open(COOP)

    assert refusal_of(net, code).cause == "silent"
    assert refusal_of(net, code, '{"type": "say", "text": "hi"}').cause == "junk"
    later = refusal_of(net, code, '{"type": "hello", "protocol": 2}')
    assert later.cause == "release" and "protocol 1, and this game has 2" in later.reason


def test_a_client_that_does_not_read_is_dropped(net, content):
    stayer, _ = gather(net, content)
    deaf = net.rooms.find(stayer.ticket.code).peers[1]

    deaf.unsent.extend(['{"type": "lag", "turns": 0}'] * (limits.MAX_UNSENT_MESSAGES + 1))
    net.deliver_all()

    assert deaf.refusal.cause == "silent" and len(stayer.state.members) == 1


def test_a_room_closes_when_it_is_empty_or_old(net, content):
    empty, (player, _) = net.open(COOP), gather(net, content)

    net.advance(limits.EMPTY_SECONDS + 1)
    assert not net.rooms.find(empty) and not player.failure
    net.advance(limits.ROOM_SECONDS)
    net.deliver_all()

    assert cause(player) == "too_long" and not net.rooms.find(player.ticket.code)


def test_the_number_of_rooms_is_limited():
    rooms = RoomDirectory(max_rooms=1)
    rooms.open(COOP)

    with pytest.raises(ApiError, match="1 open rooms"):
        rooms.open(COOP)


def test_a_fault_in_one_room_closes_only_that(net, content, caplog):
    (unlucky, _), (other, _) = gather(net, content), gather(net, content)

    net.rooms.find(unlucky.ticket.code).advance = lambda: 1 / 0
    net.deliver_all()

    assert (cause(unlucky), cause(other)) == ("closed", None)
    assert "ZeroDivisionError" in caplog.text
