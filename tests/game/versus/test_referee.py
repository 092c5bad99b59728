import pytest

from components.config import Input, SendOrder
from game.versus import limits
from game.versus.messages import Deliveries, FieldReport, PlayRequest, Standings
from game.versus.play_log import PlayLog
from game.versus.referee import Foul, Referee
from game.versus.setup import Contestant, MatchSetup

STILL = Input()


class Table:
    """A referee whose fields are only lists of inputs."""

    def __init__(self, players=2, bots=0):
        contestants = (Contestant("player"),) * players + (Contestant("bot", bot=True),) * bots
        self.sent, self.logs, self.now = [], [PlayLog() for _ in contestants], 30
        self.referee = Referee(MatchSetup(1, contestants), lambda _, one: self.sent.append(one))

    def report(self, seat, ticks, pressed=STILL, ending=None, by=None):
        start = len(self.logs[seat].inputs)
        self.logs[seat].inputs += [pressed] * ticks
        report = FieldReport(seat=seat, stretch=self.logs[seat].since(start, 0), ending=ending)
        self.referee.receive(seat if by is None else by, report, self.now)

    def standings(self, after=1):
        self.now += after
        self.referee.advance(self.now)
        return [one for one in self.sent if isinstance(one, Standings)][-1]

    def states(self, after=1):
        return [field.state for field in self.standings(after).fields]

    def deliveries(self):
        return [d for one in self.sent if isinstance(one, Deliveries) for d in one.deliveries]


def test_the_last_player_wins_only_once_they_are_past_the_others():
    table = Table()
    table.report(0, 500, ending="fell")
    table.report(1, 500)
    assert table.states() == ["fell", "playing"]

    table.report(1, 1)

    assert table.states() == ["fell", "stood"]
    assert [table.standings().place(seat) for seat in (0, 1)] == [2, 1]


def test_falling_later_by_the_clock_but_on_an_earlier_tick_loses():
    table = Table(3)
    table.report(0, 500, ending="fell")
    table.report(1, 500, ending="fell")
    table.now += 20
    table.report(2, 499, ending="fell")

    assert table.standings().over
    assert [table.standings().place(seat) for seat in range(3)] == [1, 1, 3]


@pytest.mark.parametrize(("target_at", "due"), [(0, 600), (599, 600), (900, 900)])
def test_a_field_that_is_behind_gets_a_send_on_the_tick_that_it_was_made(target_at, due):
    table = Table()
    table.report(1, target_at)
    table.report(0, 600)

    table.report(0, 1, Input(send=SendOrder("rats", 1)))

    assert [(one.arrival, one.target, one.due) for one in table.deliveries()] == [
        (("rats", 0, 600), 1, due)
    ]


def test_a_report_that_is_repeated_sends_once():
    table = Table()
    for _ in range(2):
        table.logs[0] = PlayLog()
        table.report(0, 1, Input(send=SendOrder("rats", 1)))

    assert len(table.deliveries()) == 1


def test_a_silent_field_is_dropped_at_its_last_tick():
    table = Table(3)
    table.report(0, 100)
    for _ in range(2):
        table.now += limits.SILENT_SECONDS / 2
        for seat in range(3):
            table.report(seat, 60 * bool(seat))

    assert table.states() == ["dropped", "playing", "playing"]
    assert table.standings().fields[0].tick == 100


def test_a_field_cannot_hold_up_the_match_by_creeping():
    table = Table()
    while table.states(10)[0] == "playing":
        table.report(0, 1)
        table.report(1, 600)

    assert limits.LAG_SECONDS < table.now - 40 < limits.LAG_SECONDS + 20


def test_fields_that_are_all_slow_play_on():
    table = Table()
    for _ in range(100):
        table.now += 10
        table.report(0, 30)
        table.report(1, 29)

    assert table.states() == ["playing", "playing"]


@pytest.mark.parametrize(
    ("foul", "reason"),
    [
        (lambda t: t.report(1, 1, by=0), "another seat"),
        (lambda t: t.report(0, 3000), "ahead of the clock"),
        (lambda t: t.report(0, 1, Input(send=SendOrder("rats", 0))), "not its rival"),
        (lambda t: t.report(0, 1, Input(send=SendOrder("rats", 7))), "not its rival"),
        (lambda t: t.report(0, 20, Input(send=SendOrder("rats", 1))), "too often"),
        (lambda t: t.referee.receive(0, PlayRequest(seat=7, start=0, answered=0), 30), "no seat"),
    ],
)
def test_a_foul_puts_its_sender_out_and_the_others_play_on(foul, reason):
    table = Table(3)

    with pytest.raises(Foul, match=reason):
        foul(table)

    assert table.states() == ["dropped", "playing", "playing"]
    assert not table.deliveries()


def test_bots_pass_to_another_player_and_their_last_runner_is_then_ignored():
    table = Table(players=2, bots=1)
    table.report(2, 10, by=0)
    table.referee.disconnect(0)
    table.referee.connect(0)

    table.report(2, 10, by=0)

    standings = table.standings()
    assert (standings.bot_runner, standings.handovers, standings.fields[2].tick) == (1, 1, 10)
