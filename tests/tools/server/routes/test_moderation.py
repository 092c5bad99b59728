import pytest

from game.online.api.moderation import ignore, ignored, report, stop_ignoring
from game.online.rooms import RoomClient, RoomSettings, RoomTicket, create_room
from tests.patience import wait_until


@pytest.fixture
def club(player):
    mira, bo, cy = map(player, ("Mira", "Bo", "Cy"))
    code = mira.found_club("Moths").wait().code
    bo.join_club(code).wait()
    cy.join_club(code).wait()
    return mira, bo, cy


def wall_of(player):
    return [message.text for message in player.club().wait().wall]


def test_a_member_who_waits_is_answered_with_the_next_message(club):
    mira, bo, _ = club
    stamp = bo.club().wait().stamp
    waiting = bo.club(stamp)

    mira.post("Hello").wait()

    assert [message.text for message in waiting.wait().wall] == ["Hello"]
    assert bo.club(stamp).wait() == waiting.wait()


def test_muting_hides_messages_from_that_player_alone(club):
    mira, bo, cy = club
    mira.befriend(bo)
    bo.post("Spam").wait()

    ignore(mira, bo.id, "muted").wait()
    stop_ignoring(bo, mira.id).wait()
    stop_ignoring(cy, bo.id).wait()
    assert (wall_of(mira), wall_of(bo), wall_of(cy)) == ([], ["Spam"], ["Spam"])
    assert len(mira.friends().wait().friends) == 1 and not ignored(bo).wait().ignored

    stop_ignoring(mira, bo.id).wait()
    assert wall_of(mira) == ["Spam"]


def test_blocking_ends_a_friendship_and_stops_requests_both_ways(player, cause):
    mira, bo = player("Mira"), player("Bo")
    mira.befriend(bo)
    codes = mira.friends().wait().code, bo.friends().wait().code

    (blocked,) = ignore(mira, bo.id, "blocked").wait().ignored

    assert (blocked.name, blocked.how, bo.friends().wait().friends) == ("Bo", "blocked", [])
    assert cause(bo.ask_friend(codes[0])) == cause(mira.ask_friend(codes[1])) == "code"
    stop_ignoring(mira, bo.id).wait()
    assert cause(bo.ask_friend(codes[0])) is None


def test_the_lists_of_the_ignored_and_of_reports_are_limited(player, cause):
    mira, *others = (player("P" + "x" * number) for number in range(5))

    assert cause(ignore(mira, mira.id, "muted")) == cause(ignore(mira, "x", "muted")) == "missing"
    assert [cause(ignore(mira, one.id, "muted")) for one in others[:3]] == [None, None, "full"]
    assert [cause(report(mira, "player", one.id, "spam")) for one in others][2:] == [None, "full"]
    again = [cause(report(mira, "player", others[0].id, "spam")) for _ in range(7)]
    assert again == [None] * 6 + ["rate"]


def test_a_report_keeps_the_words_even_if_their_author_removes_them(club, player, cause, host_cli):
    mira, bo, cy = club
    (message,) = bo.post("Rude {0} <b>").wait().wall
    assert cause(report(player("Di"), "message", message.id, "abuse")) == "missing"
    assert cause(report(bo, "message", message.id, "abuse")) == "forbidden"

    report(mira, "message", message.id, "abuse").wait()
    report(cy, "message", message.id, "spam").wait()
    bo.remove_message(message.id).wait()

    listed = host_cli("reports")
    assert f"by Bo, player {bo.id}\n  > Rude {{0}} <b>\n" in listed
    assert "reported by Mira (abuse), Cy (spam)" in listed
    assert host_cli("dismiss", message.id) == "Dismissed 2 reports.\n"
    assert message.id not in host_cli("reports")


def test_only_someone_in_a_room_reports_its_chat(player, content, host, cause, host_cli):
    mira, bo, cy = map(player, ("Mira", "Bo", "Cy"))
    code = create_room(host.address, RoomSettings(kind="coop", seats=2)).wait()
    clients = [
        RoomClient(content, RoomTicket.new(host.address, code, "Anyone"), one.token)
        for one in (mira, bo)
    ]
    try:
        for client in clients:
            wait_until(lambda client=client: client.poll() or client.state)
        clients[1].say("Rude in a room")
        (line,) = wait_until(lambda: clients[0].poll() or clients[0].chat)
        subject = f"{code}.{line.number}"

        assert cause(report(cy, "room_message", subject, "abuse")) == "missing"
        assert cause(report(mira, "room_message", f"{code}.99", "abuse")) == "missing"
        report(mira, "room_message", subject, "abuse").wait()
    finally:
        for client in clients:
            client.close()

    assert f"by Bo, player {bo.id}\n  > Rude in a room" in host_cli("reports")


def test_the_host_removes_a_message_while_the_server_runs(club, host_cli):
    mira, bo, _ = club
    (message,) = bo.post("Rude").wait().wall
    report(mira, "message", message.id, "abuse").wait()

    assert "Removed" in host_cli("remove", "Message", f" {message.id.upper()} ")

    assert wall_of(mira) == [] and message.id not in host_cli("reports")
    assert "there is no message" in host_cli("remove", "message", message.id, status=1)
    assert "has been reported" in host_cli("dismiss", message.id, status=1)


def test_the_host_finds_a_player_by_any_part_of_their_name(player, host_cli):
    zelda = player("Zélda 塞尔达")

    assert host_cli("players", " ZÉLDA") == host_cli("players", "塞尔")
    assert host_cli("players", "塞尔").startswith(f"{zelda.id}      0  Zélda")
    assert host_cli("players", "%") == "There is no such player.\n"
