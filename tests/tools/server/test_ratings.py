import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.config import Input, SendOrder
from game.online.api import ratings
from game.online.rooms import RoomClient, RoomSettings, RoomTicket, create_room
from game.online.rooms.room_match import RoomMatch
from game.versus.field import Field
from tests.game.versus.duel import seat_and_start
from tests.patience import wait_until
from tools.server.versus import elo


@settings(max_examples=50)
@given(st.lists(st.tuples(st.integers(0, 3000), st.integers(1, 8)), min_size=2, max_size=8))
def test_changes_add_up_to_nothing_and_a_winner_never_loses(seats):
    before, places = zip(*seats, strict=True)

    changes = elo.rating_changes(before, places)

    assert sum(changes) == 0
    assert all(abs(change) <= elo.MOST_CHANGE + len(seats) // 2 for change in changes)
    assert places.count(min(places)) > 1 or changes[places.index(min(places))] >= 0


def test_an_upset_moves_ratings_most():
    assert elo.rating_changes([1000, 1000], [1, 2]) == [16, -16]
    assert elo.rating_changes([1400, 1000], [1, 2]) == [3, -3]
    assert elo.rating_changes([1400, 1000], [2, 1]) == [-29, 29]


def play_match(content, host, accounts, cheat=False):
    """The first player outlasts the second by a few ticks. Gives the match's id."""
    code, clients = create_room(host.address, RoomSettings(kind="versus", seats=2)).wait(), []

    def settle(reached):
        wait_until(lambda: [client.poll() for client in clients] and reached())

    for account in accounts:
        clients.append(RoomClient(content, RoomTicket.new(host.address, code, "-"), account.token))
        settle(lambda: clients[-1].state)
    seat_and_start(clients, settle)
    matches = [RoomMatch(content, client) for client in clients]

    def advance(reached):
        wait_until(lambda: [match.advance(1) for match in matches] and all(map(reached, matches)))

    advance(lambda match: match.own.is_live)
    if cheat:  # It goes round the check of the menace that an honest game makes.
        Field.step(matches[0].own, Input(send=SendOrder("champions", 1)))
    for match, ticks in zip(matches, (20, 10), strict=True):
        for _ in range(ticks):
            match.own.step(Input(16))
    matches[1].own.give_up()
    advance(lambda match: match.is_finished)
    for client in clients:
        client.close()
    assert matches[0].standings.rated
    wait_until(lambda: host.call("GET", f"matches/{matches[0].id}")[0] == 200)
    return matches[0].id


def verdict(online, match_id):
    wait_until(lambda: ratings.match(online, match_id).wait().status != "pending")
    return ratings.match(online, match_id).wait()


def test_ratings_move_only_once_both_fields_are_verified(content, host, player):
    mira, bo = player("Mira"), player("Bo")
    host.hold.touch()
    match_id = play_match(content, host, [mira, bo])
    assert ratings.ratings(mira).wait().me is None
    assert [one.status for one in ratings.ratings(mira).wait().matches] == ["pending"]

    host.hold.unlink()

    seats = verdict(bo, match_id).seats
    assert [(one.player.name, one.place, one.ticks, one.change) for one in seats] == [
        ("Mira", 1, 20, 16),
        ("Bo", 2, 10, -16),
    ]
    listed = ratings.ratings(mira).wait()
    assert (listed.me.rank, listed.me.rating, listed.me.wins) == (1, 1016, 1)
    assert listed.me in listed.ratings
    assert ratings.ratings(bo).wait().me.rating == 984


def test_a_result_that_its_play_does_not_bear_out_moves_no_rating(content, host, player):
    cheat, honest = player("Cheat"), player("Honest")

    found = verdict(honest, play_match(content, host, [cheat, honest], cheat=True))

    assert found.status == "void"
    assert found.reason == "seat 1: it could not pay for what it sent on tick 0"
    assert [ratings.ratings(one).wait().me for one in (cheat, honest)] == [None, None]


def test_an_unknown_match_is_missing(host):
    assert host.call("GET", "matches/nothing")[0] == 404


@pytest.mark.slow
def test_a_pending_match_outlasts_a_kill_and_is_rated_once(content, host, player):
    ines, teo = player("Ines"), player("Teo")
    host.hold.touch()
    match_id = play_match(content, host, [ines, teo])

    assert host.kill() == ""
    host.hold.unlink()
    host.start()

    wait_until(lambda: host.call("GET", f"matches/{match_id}")[1]["status"] == "rated")
    me = host.call("GET", "ratings", token=ines.token)[1]["me"]
    assert (me["rating"], me["matches"]) == (1016, 1)


@pytest.mark.slow
def test_two_sims_and_a_seated_bot_play_a_match_on_the_server(host):
    code = host.call("POST", "rooms", {"kind": "versus", "seats": 3, "seconds": 3})[1]["code"]
    command = [sys.executable, "-m", "tools.cli", "sim", "--server", host.address, "--room", code]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--json", "--with", "archer"], **pipes) as leader:
        assert "Seat 1" in leader.stderr.readline()
        guest = subprocess.run([*command, "--json", "--seconds", "1"], timeout=300, **pipes)
        results = [json.loads(leader.communicate(timeout=300)[0]), json.loads(guest.stdout)]

    assert [(one["ticks"], one["versus"]["place"]) for one in results] == [(180, 1), (60, 3)]
    assert results[0]["versus"]["fields"] == results[1]["versus"]["fields"]
