"""Each has a bot in a process of its own, and a player in this one who earns in a profile."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from game.online.rooms import RoomHost, RoomSettings, create_room
from game.profile import Profile
from tests.game.online.rooms.sockets import enter, lead, until
from tests.game.online.rooms.table import Game, Person, bot_seat
from tests.patience import PATIENCE_SECONDS
from tools.cli.in_room import frames
from tools.rooms.processes import bot_in_room, scratch_server
from tools.rooms.proxy import SlowProxy

pytestmark = pytest.mark.slow
HOSTING_GAME = """
from game.online.rooms import RoomHost, RoomSettings
host = RoomHost(RoomSettings(kind="coop", seats=2, seed=7), "127.0.0.1", port=0)
print(host.port, host.code, flush=True)
input()
"""


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def profile(content, stack):
    stack.callback((opened := Profile(content)).close)
    return opened


@pytest.fixture
def host(stack):
    def open_room(**settings):
        room = RoomHost(RoomSettings(kind="coop", seats=2, seed=7, **settings), "127.0.0.1", 0)
        stack.callback(room.close, 60)
        return room.port, room.code

    return open_room


@pytest.fixture
def meet(content, stack, profile):
    """Gives this process's game, the bot's process, and the bot's proxy, once the run is on."""

    def begin(port, code, seat=bot_seat, bot_leads=False, bot_options=()):
        proxy = stack.enter_context(SlowProxy(port, 0.15, 0.03))
        client = None if bot_leads else enter(content, f"127.0.0.1:{port}", code)
        bot = stack.enter_context(bot_in_room(proxy.address, code, *bot_options))
        assert "is taken" in bot.stderr.readline()
        if client:
            lead(content, client)
        else:
            client = enter(content, f"127.0.0.1:{port}", code)
            until(client, lambda: client.run)
        stack.callback(client.close)
        game = Game(content, client, seat)
        game.earn_in(profile)
        return game, bot, proxy

    return begin


def play_until(game, ready):
    deadline = time.monotonic() + PATIENCE_SECONDS
    for seconds in frames():
        game.advance(seconds)
        if ready():
            return
        assert time.monotonic() < deadline and not game.lockstep.ending


def report_of(bot):
    printed, errors = bot.communicate(timeout=PATIENCE_SECONDS)
    return json.loads(printed), errors


def check_both_end_alike(game, bot):
    play_until(game, lambda: game.lockstep.ending)
    result, _ = report_of(bot)
    assert (game.lockstep.ending.cause, result["room"]["ending"]) == ("over", "over")
    assert result["state_hash"] == game.run.result().state_hash and bot.returncode == 0


def check_paid_once_as_it_stood(game, profile):
    record = game.session.finish().record
    gold = profile.gold
    game.session.finish()
    assert record.result.ticks == game.run.tick > 0
    assert (len(profile.history), profile.gold) == (1, gold)


def test_a_killed_player_is_played_by_a_bot_and_rejoins(host, meet, stack):
    port, code = host(seconds=5)
    game, bot, proxy = meet(port, code)
    play_until(game, lambda: game.run.tick >= 30)

    bot.kill()
    play_until(game, lambda: game.lockstep.stand_in_seats == [1] and game.run.tick >= 120)
    # The room's clock waits while this game plays nothing, however long the bot takes to start.
    bot = stack.enter_context(bot_in_room(proxy.address, code))
    until(game.client, lambda: game.client.state.members[1].playing)

    check_both_end_alike(game, bot)


def test_a_stall_of_ten_seconds_stops_nobody_else(host, meet):
    game, bot, proxy = meet(*host(seconds=13))
    play_until(game, lambda: game.run.tick >= 30)

    proxy.stall(10)
    ends = time.monotonic() + 10
    play_until(game, lambda: game.lockstep.stand_in_seats == [1])
    # The room's clock then waits for this game, so the run cannot end before the bot is back.
    play_until(game, lambda: time.monotonic() > ends or game.run.tick >= 480)
    until(game.client, lambda: game.client.state.members[1].playing)

    check_both_end_alike(game, bot)


def test_a_draft_that_is_never_answered_is_answered_by_the_leader(host, meet):
    """The mutator deals a draft as the first wave starts."""
    options = "--mutator", "dark_bargain"
    room = host(seconds=1, choice_seconds=1)

    game, bot, _ = meet(*room, seat=Person, bot_leads=True, bot_options=options)

    check_both_end_alike(game, bot)
    assert ("pick", 1) in {(answer[1], answer[-1]) for answer in game.run.recording.answers}


def test_a_game_that_is_made_to_differ_ends_the_run_and_is_paid(meet, stack, profile):
    server = stack.enter_context(scratch_server())
    code = create_room(server.address, RoomSettings(kind="coop", seats=2, seed=7)).wait()
    game, bot, _ = meet(server.port, code)
    play_until(game, lambda: game.run.tick >= 30)

    game.run.view.progression.gold += 1
    play_until(game, lambda: game.lockstep.ending)

    result, errors = report_of(bot)
    cause, field, report = game.lockstep.ending
    assert cause == result["room"]["ending"] == "mismatch" and bot.returncode == 1
    assert field.endswith("gold") and field in errors and len([*report.parent.iterdir()]) == 2
    check_paid_once_as_it_stood(game, profile)


def test_when_the_host_is_killed_each_ends_with_the_run_as_it_stood(meet, stack, profile):
    pipe = subprocess.PIPE
    hosting = subprocess.Popen([sys.executable, "-c", HOSTING_GAME], stdin=pipe, stdout=pipe)
    stack.enter_context(hosting)
    stack.callback(hosting.kill)
    port, code = hosting.stdout.readline().decode().split()
    game, bot, _ = meet(int(port), code)
    play_until(game, lambda: game.run.tick >= 60)

    hosting.kill()
    play_until(game, lambda: game.lockstep.ending)

    result, errors = report_of(bot)
    assert game.lockstep.ending.cause == result["room"]["ending"] == "lost"
    assert result["outcome"] == "stopped" and "was lost" in errors and bot.returncode == 1
    check_paid_once_as_it_stood(game, profile)


def test_a_bot_leaves_on_the_tick_that_it_was_given_and_the_other_plays_on(host, meet):
    game, bot, _ = meet(*host(), bot_options=("--seconds", "0.55"))

    play_until(game, lambda: not game.client.state.members[1].connected and game.run.tick > 60)

    result, _ = report_of(bot)
    assert (result["ticks"], result["room"]["ending"], bot.returncode) == (33, "left", 0)
    assert game.lockstep.stand_in_seats == [1]
