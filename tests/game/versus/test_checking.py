from copy import deepcopy

import pytest

from components.config import Arrival, Input, SendOrder
from game import BOTS, Replay, ReplayError, verify
from game.versus import limits
from game.versus.bot_player import BotPlayer
from game.versus.checking import check_field
from game.versus.field import Field
from game.versus.messages import Delivery
from game.versus.offline import OfflineMatch
from game.versus.setup import Contestant, MatchSetup
from tests.game.versus.duel import with_quick_sends


@pytest.fixture(scope="module")
def quick(content):
    return with_quick_sends(content)


@pytest.fixture(scope="module")
def played(quick):
    offline = OfflineMatch(quick, MatchSetup(3, (Contestant("", "mage"),) * 2, seconds=6))
    offline.play([BotPlayer(m.own, BOTS["skilled"](m.seat)) for m in offline.matches.values()])
    return offline


@pytest.fixture
def record(played):
    return deepcopy(played.referee.record())


def first_arrival(record):
    return next(tick for tick, pressed in enumerate(record.logs[0].inputs) if pressed.arrival)


def test_an_honest_match_with_sends_is_borne_out_and_has_a_replay(quick, played, record):
    assert {one.target for one in record.deliveries} == {0, 1}

    check_field(quick, record, 0)

    assert verify(quick, Replay.of(played.matches[1].own.run)).ticks == 360
    assert [played.matches[0].standings.place(seat) for seat in (0, 1)] == [1, 1]


def test_an_arrival_cannot_be_left_out(quick, record):
    inputs, tick = record.logs[0].inputs, first_arrival(record)
    inputs[tick] = inputs[tick]._replace(arrival=None)
    inputs += [Input()] * limits.LATEST_ARRIVAL

    with pytest.raises(ReplayError, match="never received"):
        check_field(quick, record, 0)


@pytest.mark.parametrize("shift", [-100, limits.LATEST_ARRIVAL + 1])
def test_an_arrival_cannot_be_moved(quick, record, shift):
    inputs, tick = record.logs[0].inputs, first_arrival(record)
    inputs += [Input()] * limits.LATEST_ARRIVAL
    inputs[tick], inputs[tick + shift] = Input(), inputs[tick]

    with pytest.raises(ReplayError, match="was due on tick"):
        check_field(quick, record, 0)


def test_an_arrival_cannot_be_swapped_for_a_milder_one(quick, record):
    inputs, tick = record.logs[0].inputs, first_arrival(record)
    inputs[tick] = Input(arrival=inputs[tick].arrival._replace(sent_at=0))

    with pytest.raises(ReplayError, match="nobody sent"):
        check_field(quick, record, 0)


def test_a_send_must_be_paid_for(quick, record):
    record.logs[0].inputs[:] = [Input(send=SendOrder("champions", 1))]
    record.deliveries[:] = [Delivery(arrival=Arrival("champions", 0, 0), target=1, due=0)]

    with pytest.raises(ReplayError, match="could not pay"):
        check_field(quick, record, 0)


def test_a_field_cannot_claim_ticks_after_its_hero_fell(quick, record):
    field = Field(quick, record.setup, 0, record.logs[0])
    field.run.view.health.current = 0

    with pytest.raises(ReplayError, match="fell on tick"):
        while field.follow() is not None:
            pass


def test_a_fall_or_an_answer_cannot_be_made_up(quick, record):
    del record.logs[0].inputs[5:]
    record.deliveries.clear()
    record.states[0] = "fell"
    with pytest.raises(ReplayError, match="does not fall"):
        check_field(quick, record, 0)

    record.logs[0].answers[:] = [(1, "pick", 0)]
    with pytest.raises(ReplayError, match="does not fit"):
        check_field(quick, record, 0)
