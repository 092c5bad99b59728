import pytest

from game.online import ScoreClient
from game.online.api import invitations, moderation
from game.online.rooms import RoomClient, RoomSettings, RoomTicket, create_room
from game.online.rooms.memory_network import MemoryNetwork
from game.ui.common.rooms.entering import join_room
from tests.patience import wait_until
from tests.tools.server.live_server import LiveServer

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def host(base_content, tmp_path_factory):
    host = LiveServer(base_content, tmp_path_factory.mktemp("server"), 1_798_200_000)
    yield host
    assert host.kill() == ""


@pytest.fixture
def friend(host, player, tmp_path):
    online, friend = player.app.online, ScoreClient(tmp_path / "friend")
    online.join(host.address, "Mira").wait()
    friend.join(host.address, "Bo").wait()
    friend.ask_friend(online.friends().wait().code).wait()
    online.accept_friend(friend.account.id).wait()
    player.app.to_title()
    yield friend
    player.app.to_title()
    friend.close()


def seated(content, online, code):
    account = online.account
    client = RoomClient(content, RoomTicket.new(account.address, code, account.name), account.token)
    wait_until(lambda: client.poll() or client.state)
    return client


def test_a_room_is_opened_a_friend_invited_and_their_line_reported_and_blocked(
    player, friend, base_content
):
    player.click("Online")
    player.click("Co-op room")
    player.sees("Tell a friend")
    player.click("Invite friends")
    player.sees("Bo")
    player.click(friend.account.id)
    player.sees("Invited")
    player.tap("escape")

    [invitation] = invitations.invitations(friend).wait().invitations
    theirs = seated(base_content, friend, invitation.code)
    # A room passes on chat at once, but its seats only at its next step.
    wait_until(lambda: player.wait(0.1) or len(player.app.room.client.state.members) == 2)
    theirs.say("Buy my gold")
    player.sees("Buy my gold")
    for name, then in (("message 1", "Report"), ("Report", "Spam"), ("Spam", "Reported")):
        player.wait(0.5, fps=10)
        player.click(name)
        player.sees(then)
    player.wait(0.5, fps=10)
    player.tap("escape")
    for name in ("seat 1", "Block"):
        player.wait(0.5, fps=10)
        player.click(name)
    player.agree()
    player.sees("Tell a friend")

    assert "Buy my gold" not in player.says()
    assert [one.how for one in moderation.ignored(player.app.online).wait().ignored] == ["blocked"]
    theirs.close()


def test_an_invitation_is_counted_on_the_title_and_joined(player, friend, host, base_content):
    code = create_room(host.address, RoomSettings(kind="coop", seats=3)).wait()
    theirs = seated(base_content, friend, code)
    invitations.invite(friend, player.app.online.account.id, code).wait()
    wait_until(lambda: player.app.update(0.1) or "1" in player.says().splitlines())

    player.click("Online")
    player.sees("Decline")
    player.click(f"join {friend.account.id}")
    player.sees("Leader")

    assert player.app.room.client.state.me.player == player.app.online.account.id
    theirs.close()


def test_the_token_goes_only_to_the_server_that_gave_it(player, friend, base_content, monkeypatch):
    tokens = []

    def connect(content, ticket, token, loadout):
        tokens.append(token)
        return MemoryNetwork().rejoin(content, ticket, loadout, token)

    monkeypatch.setattr("game.ui.common.rooms.entering.RoomClient", connect)
    for address in ("http://memory:8473", friend.account.address):
        join_room(player.app, address, "K7M2QX")

    assert tokens == [None, player.app.online.account.token]
