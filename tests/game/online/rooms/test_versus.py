from functools import partial

import pytest

from game.online.protocol import PlayerInfo
from game.online.rooms.memory_network import MemoryNetwork
from game.online.rooms.versus_relay import VersusRelay
from game.versus import limits
from game.versus.checking import check_field
from game.versus.messages import FieldReport
from game.versus.play_log import PlayLog
from game.versus.setup import Contestant, MatchSetup
from tests.game.versus.duel import Duel, with_quick_sends


class Rater:
    def __init__(self, agrees=True):
        self.records, self.rates = [], lambda edition: agrees
        self.net = MemoryNetwork(0.075, 0.015)
        self.net.rooms._identify = lambda token: PlayerInfo(id=token, name=token)
        self.net.rooms.relays["versus"] = partial(VersusRelay, rater=self)

    def submit(self, match_id, players, record):
        self.records.append((players, record))


def states(standings):
    return [field.state for field in standings.fields]


def test_the_survivor_wins_and_the_room_is_a_lobby_again(content):
    duel = Duel(content)
    duel.play(0.5)
    duel.matches[0].own.run.view.health.current = 0

    standings = duel.play_out()

    assert (states(standings), standings.place(1)) == (["fell", "stood"], 1)
    assert not standings.rated
    duel.net.deliver_all()
    assert [client.state.run for client in duel.clients] == [None, None]


def test_a_stalled_field_waits_and_the_others_play_on(content, monkeypatch):
    monkeypatch.setattr(limits, "LEAD_TICKS", 40)
    duel = Duel(content)
    duel.play(0.5)

    duel.net.stall(duel.clients[1], 2)
    duel.play(1.9)

    ticks = [match.own.run.tick for match in duel.matches.values()]
    assert ticks[0] > 120 and ticks[1] < 70 and duel.matches[1].own.waits_for_referee
    duel.play_until(lambda: duel.matches[0].standings.fields[1].tick > 90)


def test_a_player_who_never_returns_is_dropped(content):
    duel = Duel(content)
    duel.play(0.5)
    duel.kill(1)

    duel.play(limits.SILENT_SECONDS + 4, step=1)

    assert states(duel.play_out()) == ["stood", "dropped"]


def test_a_player_who_leaves_is_out_at_once(content):
    duel = Duel(content, players=3)
    duel.play(0.3)

    duel.clients[2].finish()
    duel.kill(1)
    del duel.matches[2]
    duel.play(0.6)

    assert states(duel.matches[0].standings) == ["playing", "playing", "dropped"]


def test_a_closed_room_has_no_result(content):
    rater = Rater()
    duel = Duel(content, net=rater.net, tokens="ab")
    duel.play(0.3)

    duel.net.rooms.close()
    duel.play(0.3)

    assert all(match.lost and match.is_finished for match in duel.matches.values())
    assert not rater.records


def test_a_player_who_quits_is_rated_even_if_nobody_waits_for_them(content):
    rater = Rater()
    duel = Duel(content, net=rater.net, tokens="ab")
    duel.kill(1)
    duel.play(0.5)

    duel.matches[0].leave()
    duel.play(0.3)

    [(_, record)] = rater.records
    assert record.states == ["gave_up", "dropped"]
    assert len(record.logs[0].inputs) > len(record.logs[1].inputs)


def test_a_hero_that_does_not_exist_stops_no_match(content):
    setup = MatchSetup(1, (Contestant("a", "nobody"), Contestant("b", "archer", "?")))

    configs = [setup.config(content, seat) for seat in (0, 1)]

    default = content.rules.defaults.hero
    assert [(one.hero, one.weapon) for one in configs] == [(default, None), ("archer", None)]


def test_another_seats_report_drops_its_sender(content):
    duel = Duel(content, players=3)
    duel.clients[2].send(FieldReport(seat=0, stretch=PlayLog().since(0, 0), ending="gave_up"))

    duel.play(0.6)

    assert duel.clients[2].failure.cause == "forbidden"
    assert states(duel.matches[0].standings) == ["playing", "playing", "dropped"]


@pytest.mark.parametrize(
    ("rated", "room"),
    [
        (True, {}),
        (False, {"tokens": ["a", None]}),
        (False, {"tokens": "aa"}),
        (False, {"bots": 1}),
        (False, {"seed": 1}),
        (False, {"seconds": 60}),
        (False, {"agrees": False}),
    ],
)
def test_a_match_is_rated_only_among_players_by_the_usual_rules(content, rated, room):
    room = {"tokens": "ab"} | room
    rater = Rater(room.pop("agrees", True))
    duel = Duel(content, net=rater.net, **room)
    for match in duel.matches.values():
        match.own.give_up()

    duel.play(0.6)

    assert duel.matches[0].standings.rated == rated
    assert [players for players, _ in rater.records] == [["a", "b"]] * rated


def test_bots_pass_to_the_next_player_when_theirs_is_killed(content):
    duel = Duel(content, bots=1)
    duel.play(1)
    before = duel.matches[0].bots[0].field.log.inputs
    known = duel.matches[0].standings.fields[2].tick

    duel.kill(0)
    duel.play_until(lambda: duel.matches[1].standings.fields[2].tick > len(before) + 30)

    assert known and duel.matches[1].bots[0].field.log.inputs[:known] == before[:known]


def test_a_watched_field_plays_out_as_it_did_for_its_player(content):
    duel = Duel(content, players=3)
    duel.play(1)
    watched = duel.matches[0].watch(1)
    del duel.players[1]

    duel.play(1)
    while watched.follow() is not None:
        pass

    assert watched.run.tick > 30
    assert watched.run.result() == duel.matches[1].own.run.result()


@pytest.mark.slow
def test_a_match_is_borne_out_after_a_stall_a_cut_and_a_kill(content):
    quick, rater = with_quick_sends(content), Rater()
    duel = Duel(quick, net=rater.net, tokens="ab")
    duel.play_until(lambda: duel.matches[0].sends_to(1))
    duel.net.stall(duel.clients[1], 10)
    duel.play(12)
    duel.net.cut(duel.clients[1])
    duel.play(2)
    duel.net.reconnect(duel.clients[1])
    duel.play(2)
    duel.kill(1)
    duel.play(3)
    duel.clients[1] = duel.net.rejoin(quick, duel.clients[1].ticket, token="b")
    duel.net.deliver_all()
    duel.seat(duel.clients[1])
    duel.matches[0].own.give_up()
    duel.play_out()

    [(_, record)] = rater.records
    assert record.states[0] == "gave_up" and len(record.logs[1].inputs) > 15 * 60
    assert sum(bool(pressed.arrival) for pressed in record.logs[1].inputs) > 3
    for seat in (0, 1):
        check_field(quick, record, seat)


@pytest.mark.slow
def test_eight_bots_play_a_timed_match(content):
    duel = Duel(with_quick_sends(content), players=2, bots=6, seconds=8)

    standings = duel.play_out()

    assert [field.tick for field in standings.fields] == [480] * 8
    assert len({one.arrival.sender for one in duel.matches[1].deliveries}) > 4
