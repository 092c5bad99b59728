import pytest

from game import Input, Run, make_config
from game.online.rooms.seat_sender import REPEAT_TURNS, SeatSender
from game.seats import BotSeat
from tests.game.online.rooms.table import Person

LEAD = 12


class Pusher:
    """A bot that walks right, keeps pressing, and notes where it sees itself."""

    def __init__(self):
        self.seen = []

    def act(self, run):
        self.seen.append(run.view.position.x)
        return Input(16, 0, interact=True)


@pytest.fixture
def run(content):
    with Run(content, make_config(content, party=["mage"], seed=1)) as made:
        yield made


def test_a_held_movement_is_sent_once_a_second_and_stops_for_a_choice(run):
    sender = SeatSender(seat := Person(run, 1))
    seat.pressed = Input(16, 0)

    sent = [sender.input_for(turn, LEAD, paused=turn >= 70) for turn in range(80)]

    turns_and_moves = [(one[0] - LEAD, one[2]) for one in sent if one]
    assert turns_and_moves == [(0, 16), (REPEAT_TURNS, 16), (70, 0)]


def test_a_bot_sees_where_its_inputs_lead_and_presses_once_until_that_is_played(run):
    sender, start = SeatSender(BotSeat(run, 1, bot := Pusher())), run.views[1].position.x
    before = run.field_hashes()

    sent = [sender.input_for(turn, LEAD, paused=False) for turn in range(LEAD)]

    assert len([one for one in sent if one]) == 1
    step = run.views[1].stat("move_speed") / 60
    assert bot.seen == pytest.approx([start + turn * step for turn in range(LEAD)])
    assert run.views[1].position.x == start and run.field_hashes() == before
