"""Clients on real sockets, and the checks that both a server and a hosting game must pass."""

import json
import time

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.online.rooms import RoomClient, RoomTicket, limits, party_config
from game.online.rooms.coop_messages import SendInputs, TurnReached
from tests.game.online.rooms.seating import MAGE, cause
from tests.patience import PATIENCE_SECONDS, wait_until


def until(client, ready):
    return wait_until(lambda: client.poll() or ready())


def enter(content, address, code, name="Mira", token=None):
    client = RoomClient(content, RoomTicket.new(address, code, name), token)
    until(client, lambda: client.state or client.failure)
    client.choose(MAGE, ready=True)
    return client


def lead(content, client):
    until(client, lambda: client.state.is_full and client.state.all_ready)
    client.start(party_config(content, client.state))
    until(client, lambda: client.run)


def offend_until_refused(client, texts):
    """Closing a socket with unread data resets it, which can lose the refusal. The client then
    connects again, so the offence is repeated."""
    due = 0.0

    def offend():
        nonlocal due
        if not cause(client) and time.monotonic() >= due:
            due = time.monotonic() + 3
            for text in texts:
                client.connection.send(text)
        return cause(client)

    return until(client, offend)


def check_offenders_are_dropped_and_the_others_play_on(content, address, code):
    """The room has two seats. The offender takes theirs again for each offence."""
    honest, offender = (enter(content, address, code, name) for name in ("Mira", "Pest"))
    lead(content, honest)
    offences = {
        "junk": ["{"],
        "too_large": ["x" * (limits.MAX_MESSAGE_BYTES + 1)],
        "rate": [SendInputs(inputs=[]).model_dump_json() + " " * 100_000] * 200,
        "forbidden": [SendInputs(inputs=[(1, 0, 0, 0, 0, None)]).model_dump_json()],
    }
    for expected, texts in offences.items():
        assert offend_until_refused(offender, texts) == expected
        until(honest, lambda: not honest.state.members[1].connected)
        offender = enter(content, address, code, "Pest")
        until(honest, lambda: honest.state.members[1].connected)
    offender.close()
    with connect(honest.ticket.url, proxy=None, open_timeout=PATIENCE_SECONDS) as raw:
        raw.send(b"\xff")
        assert json.loads(raw.recv(PATIENCE_SECONDS))["cause"] == "junk"
        with pytest.raises(ConnectionClosed, match=r"received 4000 .* junk"):
            raw.recv(PATIENCE_SECONDS)

    honest.send(TurnReached(turn=0))
    until(honest, lambda: any(getattr(one, "last", 0) for one in honest.take_relayed()))
    assert not honest.failure
    honest.close()
