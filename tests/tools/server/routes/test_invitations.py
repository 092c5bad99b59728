import pytest

from game.online.api import moderation
from game.online.api.invitations import decline, invitations, invite
from game.online.rooms import RoomClient, RoomSettings, RoomTicket, create_room
from tests.patience import wait_until


@pytest.fixture
def sit(content):
    seated = []

    def enter(online, code=None, seats=2):
        address = online.account.address
        code = code or create_room(address, RoomSettings(kind="coop", seats=seats)).wait()
        seated.append(
            client := RoomClient(content, RoomTicket.new(address, code, "-"), online.token)
        )
        wait_until(lambda: client.poll() or client.state)
        return client

    yield enter
    for client in seated:
        client.close()


def received(online):
    return [(one.sender.name, one.code) for one in invitations(online).wait().invitations]


def test_an_invitation_lasts_while_its_room_has_its_sender_and_a_free_seat(player, sit):
    mira, bo, stranger = player("Mira"), player("Bo"), player("Stranger")
    mira.befriend(bo)
    room = sit(mira)
    code = room.ticket.code

    for _ in range(2):
        invite(mira, bo.id, code.lower()).wait()
    assert (received(bo), received(stranger)) == ([("Mira", code)], [])
    decline(stranger, mira.id).wait()
    assert received(bo)

    last_seat = sit(stranger, code)
    assert not received(bo)
    last_seat.close()
    wait_until(lambda: received(bo))
    room.close()
    wait_until(lambda: not received(bo))


def test_only_a_friend_in_the_room_invites_and_a_block_or_a_refusal_ends_it(player, sit, cause):
    mira, bo, stranger = player("Mira"), player("Bo"), player("Stranger")
    mira.befriend(bo)
    code = sit(mira).ticket.code

    assert cause(invite(mira, stranger.id, code)) == "forbidden"
    assert cause(invite(bo, mira.id, code)) == cause(invite(mira, bo.id, "?")) == "missing"
    invite(mira, bo.id, code).wait()
    assert not decline(bo, mira.id).wait().invitations
    invite(mira, bo.id, code).wait()
    moderation.ignore(bo, mira.id, "blocked").wait()

    assert not received(bo)
    assert cause(invite(mira, bo.id, code)) == "forbidden"
