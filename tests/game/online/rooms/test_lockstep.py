import json

import pytest

from components.choices import Answer, PendingChoices
from game import Input, Replay, verify
from game.profile import Profile
from tests.game.online.rooms.table import Game, Person, Table, bot_seat

RIGHT = Input(16, 0)


def deal_drafts(table, count=1):
    """Before the first tick, and alike in every game."""
    for game in table.games:
        game.run.enter()
        for hero in game.run.view.heroes:
            hero.get(PendingChoices).drafts.extend([table.content.rules.levels.draft] * count)


def inputs_of(game, seat):
    return [pressed for ticks, pressed in game.run.recording.inputs[seat] for _ in range(ticks)]


def test_players_and_a_bot_reach_one_result_which_replays(content):
    table = Table(content, bots=1, seat=bot_seat, seconds=3)

    result = table.play_out()

    assert verify(content, Replay.of(table.games[1].run)) == result
    assert [game.lockstep.stand_in_seats for game in table.games] == [[2], []]
    assert any(pressed != Input() for pressed in inputs_of(table.games[1], 2))
    assert [game.lockstep.pacer.waits for game in table.games] == [0, 0]


def test_the_inputs_that_a_hero_is_drawn_ahead_by_are_those_then_played(content):
    table = Table(content, delay=0.05)
    game = table.games[1]
    table.play(1)

    for pressed in (RIGHT, RIGHT._replace(dash=True), Input(0, 16)):
        game.seat.pressed = pressed
        table.play(3 / 60)
    tick, foreseen = game.run.tick, game.lockstep.unplayed_inputs()
    table.play(0.5)

    assert foreseen[-1] == Input(0, 16) and len(foreseen) == game.lockstep.delay_seconds * 60
    assert inputs_of(table.games[0], 1)[tick : tick + len(foreseen)] == foreseen


def test_a_stall_repeats_the_movement_then_a_bot_plays_and_then_the_player_again(content):
    table = Table(content, seconds=6)
    leader, friend = table.games
    leader.seat.pressed = RIGHT
    table.play(0.5)

    table.net.stall(leader.client, 4)
    table.play(3.9)
    assert friend.lockstep.stand_in_seats == [0] and friend.lockstep.pacer.waits == 0
    table.play_out()

    played = inputs_of(friend, 0)
    assert set(played[30:170]) == {RIGHT} == set(played[-30:]) and set(played[220:270]) != {RIGHT}


def test_a_break_is_mended_with_nothing_played_twice(content):
    table = Table(content, seat=bot_seat, seconds=2)
    table.play(0.5)

    table.net.cut(table.games[0].client)
    table.play(0.5)
    table.net.reconnect(table.games[0].client)

    assert table.play_out().ticks == 120


def test_a_player_who_rejoins_catches_up_a_little_on_each_frame(content):
    table = Table(content, seat=bot_seat, seconds=3)
    table.play(1)
    table.games.pop().client.close()
    table.play(0.5)
    client = table.net.join(content, table.code, "Player 1")
    table.net.deliver_all()
    again = Game(content, client, bot_seat)

    list(again.lockstep.advance(1 / 60, budget=0))
    assert again.run.tick == 4 and again.lockstep.catching_up and client.state.me.away
    table.games.append(again)
    table.play_out()

    assert client.state.me.playing


def test_everyone_drafts_at_once_and_the_leader_answers_for_whoever_does_not(content):
    table = Table(content, choice_seconds=2, seconds=1)
    deal_drafts(table, 1)
    leader, friend = table.games
    table.play_until(lambda: leader.run.choice)
    tick, card = leader.run.tick, leader.run.choice.cards[1].key

    leader.seat.give(Answer("pick", 1))
    table.play(1 / 60)
    assert leader.lockstep.awaiting(0)
    table.play(1)
    assert (leader.run.tick, leader.lockstep.awaiting(0)) == (tick, False)
    assert friend.lockstep.seconds_left(0) is None
    assert friend.lockstep.seconds_left(1) == pytest.approx(1, abs=0.1)

    assert card in table.play_out().party[0].build
    assert [answer[1:2] + answer[3:] for answer in friend.run.recording.answers] == [
        ("pick",),
        ("pick", 1),
    ]


def test_a_mismatch_ends_the_run_for_all_with_a_report_of_the_first_field(content):
    table = Table(content)
    table.play(0.5)

    table.games[1].run.view.progression.gold += 1
    table.play_until(lambda: all(game.lockstep.ending for game in table.games), seconds=2)

    for game in table.games:
        cause, field, path = game.lockstep.ending
        report = json.loads(path.read_text("utf-8"))
        assert cause == "mismatch" and field.startswith("Progression") and field.endswith("gold")
        assert (report["field"], report["tick"]) == (field, 60)
        assert report["hashes_by_seat"]["0"] != report["hashes_by_seat"]["1"]
        assert Replay.model_validate(report["replay"]).result == game.run.result()


def test_when_the_room_closes_all_that_came_is_played_and_the_run_is_lost(content):
    table = Table(content)
    table.play(0.5)

    table.net.rooms.close()
    table.play(0.3)

    first, second = table.games
    assert first.lockstep.ending.cause == second.lockstep.ending.cause == "lost"
    assert first.run.result() == second.run.result()


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["horde", "siege"])
def test_the_other_modes_agree_too(content, mode):
    table = Table(content, seat=bot_seat, mode=mode, seconds=10)

    assert table.play_out().kills > 0


@pytest.mark.slow
def test_a_player_who_is_killed_and_rejoins_is_paid_as_one_who_stayed(content, tmp_path):
    table = Table(content, seat=bot_seat)
    stayer, victim = table.games
    profiles = [Profile(content, tmp_path / name) for name in ("stayer", "victim")]
    for game, profile in zip(table.games, profiles, strict=True):
        game.earn_in(profile)
    table.play(8)

    table.games.pop().client.close()
    profiles.pop().close()
    profiles.append(Profile(content, tmp_path / "victim"))
    client = table.net.rejoin(content, victim.client.ticket)
    table.play_until(lambda: client.run)
    table.games.append(again := Game(content, client, Person))
    again.earn_in(profiles[1])
    table.play(4)
    table.net.rooms.close()
    table.play(1)
    paid, paid_again = (game.session.finish().record for game in (stayer, again))

    assert paid.result.kills == paid_again.result.kills > 0
    assert [(len(one.history), one.gold) for one in profiles] == [(1, profiles[0].gold)] * 2
    assert profiles[0].gold > Profile(content, tmp_path / "new").gold
