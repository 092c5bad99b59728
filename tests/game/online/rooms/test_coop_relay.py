import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Input
from game.online.rooms import coop_messages as coop
from game.online.rooms.coop_relay import AWAY_TURNS, LOADING_SECONDS, WAIT_TURNS
from tests.game.online.rooms.seating import cause, gather, start


class Listener:
    """A player who runs no game, and says that they have played all that came."""

    def __init__(self, client):
        self.client, self.last, self.inputs, self.others = client, 0, [], []

    def listen(self):
        for message in self.client.take_relayed():
            if isinstance(message, coop.Turns):
                self.last, self.inputs = message.last, self.inputs + message.inputs
            else:
                self.others.append(message)
        self.client.send(coop.TurnReached(turn=self.last))

    def press(self, *inputs):
        self.client.send(coop.SendInputs(inputs=list(inputs)))


@pytest.fixture
def players(net, content):
    return [Listener(client) for client in start(net, content, gather(net, content, 3))]


def play(net, seconds, *listeners):
    for _ in range(round(seconds * 10)):
        net.advance(0.1)
        for listener in listeners:
            listener.listen()


@settings(max_examples=30)
@given(st.integers(-16, 16), st.lists(st.booleans(), min_size=5, max_size=5), st.booleans())
def test_an_input_survives_the_wire(move, buttons, locks):
    pressed = Input(move, -move, lock=(3, -4) if locks else None)
    pressed = pressed._replace(**dict(zip(coop.BUTTONS, buttons, strict=True)))
    sent = coop.SendInputs(inputs=[coop.pack_input(9, 1, pressed)]).model_dump_json()

    assert coop.unpack_input(coop.SendInputs.model_validate_json(sent).inputs[0]) == pressed


def test_the_clock_makes_sixty_turns_a_second(net, players):
    play(net, 1, *players)
    before = players[0].last

    play(net, 10, *players)

    assert players[0].last - before == pytest.approx(600, abs=1)


def test_the_first_turn_waits_a_while_for_everyone_to_load(net, players):
    play(net, LOADING_SECONDS - 1, *players[:2])
    assert players[0].last == 0

    play(net, 2, *players[:2])

    assert players[0].last > 0


def test_an_input_is_played_on_its_turn_and_late_ones_lose_no_press(net, players):
    play(net, 1, *players)
    first, now = players[0], players[0].last

    first.press((1, 0, 16, 0, 1, (5, 5)), (2, 0, 0, 16, 2, None), (now + 30, 0, 0, 0, 0, None))
    play(net, 1, *players)

    assert first.inputs == [(now + 1, 0, 0, 16, 3, (5, 5)), (now + 30, 0, 0, 0, 0, None)]
    assert players[2].inputs == first.inputs


def test_the_clock_waits_only_when_everyone_is_behind(net, players):
    play(net, 1, *players)
    reported = players[0].last

    play(net, 20)
    play(net, 0.1, players[0])

    assert players[0].last == reported + WAIT_TURNS
    assert all(member.playing for member in players[0].client.state.members)


def test_the_next_seat_plays_for_a_silent_leader_until_they_are_back(net, players):
    leader, second, third = players
    play(net, 1, *players)
    play(net, AWAY_TURNS / 60 + 0.5, second, third)
    assert third.client.state.leader == 1 and third.client.state.members[0].away

    leader.press((0, 0, 1, 0, 0, None))
    second.press((0, 0, 2, 0, 0, None))
    play(net, 0.5, second, third)
    play(net, 0.5, *players)
    leader.press((0, 0, 3, 0, 0, None))
    second.press((0, 0, 4, 0, 0, None))
    play(net, 0.5, *players)

    assert [move_x for _, _, move_x, *_ in third.inputs] == [2, 3]
    assert third.client.state.leader == 0 and not any(one.client.failure for one in players)


def test_whoever_rejoins_is_sent_every_input(net, content, players):
    stayer = players[0]
    for second in range(25):
        stayer.press((0, 0, second % 16, 0, 0, None))
        play(net, 1, *players)
    players[1].client.close()

    again = Listener(net.rejoin(content, players[1].client.ticket))
    play(net, 0.1, stayer, again)

    assert again.client.state.me.away
    assert again.inputs == stayer.inputs and len(again.inputs) == 25 and again.last == stayer.last


def test_a_run_with_too_many_inputs_closes_its_room(net, players, monkeypatch):
    monkeypatch.setattr("game.online.rooms.limits.MAX_LOG_BYTES", 10)

    play(net, 11, *players)

    assert cause(players[0].client) == "too_long"


def test_a_mismatch_ends_the_run_even_if_nobody_sends_their_fields(net, players):
    play(net, 2, *players)

    for player, state_hash in zip(players, "aab", strict=True):
        player.client.send(coop.TurnReached(turn=60, hash=state_hash))
    play(net, 0.2, *players)
    stopped_at = players[0].last
    play(net, 6, *players)

    assert coop.MismatchFound(turn=60, field=None, hashes={}) in players[0].others
    assert players[0].last == stopped_at
