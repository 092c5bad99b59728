"""`sim --server URL --room CODE`: a bot takes a seat in a room, and plays in real time."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import typer

from components.config import RunConfig, known_id
from components.units import TICKS_PER_SECOND, ticks
from game import BOTS, Content, Replay, Run, write_replay
from game.bots import Bot, PushingOnBot
from game.online import ApiError
from game.online.rooms import Loadout, LockstepRun, RoomClient, RoomState, RoomTicket, party_config
from game.online.rooms.messages import RoomKind
from game.online.rooms.room_match import RoomMatch
from game.seats import BotSeat, Seat
from game.versus.bot_player import BotPlayer
from tools.cli import versus
from tools.cli.printing import print_result
from tools.options import RunOptions
from tools.terminal import fail

FRAME_SECONDS = 1 / TICKS_PER_SECOND
LEAVING_SECONDS = 3


class RoomBot(NamedTuple):
    kind: str
    push_on: bool
    seconds: float | None
    """It leaves at this time, and the others play on."""

    def make(self, seed: int) -> Bot:
        bot = BOTS[self.kind](seed)
        return PushingOnBot(bot) if self.push_on else bot


class RoomOutcome(NamedTuple):
    run: Run
    figures: dict[str, object]
    """`room` in the JSON."""
    problem: str | None = None
    """Why the run was cut short."""
    match: RoomMatch | None = None


def play_in_room(
    content: Content,
    address: str,
    code: str,
    name: str,
    options: RunOptions,
    bot: RoomBot,
    record: Path | None,
    as_json: bool,
) -> None:
    """Prints the result. The status is 1 if the bot has no seat, or its run is cut short."""
    try:
        ticket = RoomTicket.new(address, code, name)
    except ApiError as error:
        raise typer.BadParameter(error.reason) from None
    client = RoomClient(content, ticket, loadout=_loadout(content, options.hero, options.weapon))
    try:
        kind = _wait_for_run(content, client, options)
        began = time.perf_counter()
        run, figures, problem, match = PLAYERS[kind](content, client, bot)
        client.finish()
    finally:
        client.close(LEAVING_SECONDS)
    seconds = time.perf_counter() - began
    if match:
        versus.print_match(match, seconds, as_json, room=figures)
    else:
        print_result(run.result(), seconds, as_json, room=figures)
    if record:
        write_replay(record, Replay.of(run))
    if problem:
        fail(problem)


def frames() -> Iterator[float]:
    """Yields the seconds since the last frame, 60 times a second, as a window would."""
    last = due = time.perf_counter()
    while True:
        due = max(due + FRAME_SECONDS, time.perf_counter())
        time.sleep(max(0, due - time.perf_counter()))
        now = time.perf_counter()
        yield now - last
        last = now


def _loadout(content: Content, hero: str | None, weapon: str | None = None) -> Loadout:
    hero = known_id("hero", hero or content.rules.defaults.hero, content.hero)
    attacks = content.hero[hero].attacks
    return Loadout(hero=hero, weapon=weapon and known_id("weapon", weapon, attacks))


def _wait_for_run(content: Content, client: RoomClient, options: RunOptions) -> RoomKind:
    """If it leads, it seats a bot for each `--with`, and starts once the seats are full."""
    bots = [_loadout(content, hero) for hero in options.party or ()]
    seen = None
    for _ in frames():
        client.poll()
        state = client.state
        if client.failure:
            fail(client.failure.reason)
        if state and client.run:
            break
        if not state or state is seen:
            continue
        if not seen:
            typer.echo(f"Seat {state.you + 1} of {state.settings.seats} is taken.", err=True)
        seen = state
        if state.run:
            continue
        if not state.me.ready:
            client.choose(state.me.loadout, ready=True)
        while bots and state.is_leader:
            client.add_bot(bots.pop(0))
        if state.is_leader and state.is_full and state.all_ready:
            client.start(_config(content, state, options))
    assert state
    return state.settings.kind


def _config(content: Content, state: RoomState, options: RunOptions) -> RunConfig | None:
    """The leader's options hold, where the room's settings say nothing."""
    if state.settings.kind != "coop":
        return None
    own = replace(options, mode=state.settings.mode or options.mode, party=None).config(content)
    return party_config(content, state.model_copy(update={"options": dict(own)}))


def _play_coop(content: Content, client: RoomClient, bot: RoomBot) -> RoomOutcome:
    def seat(run: Run, number: int) -> Seat:
        return BotSeat(run, number, bot.make(run.config.seed + number))

    assert client.run and client.run.config and client.state
    run, number = Run(content, client.run.config), client.state.you
    lockstep = LockstepRun(client, run, seat(run, number), stand_in=seat)
    typer.echo("The run has begun.", err=True)
    last = math.inf if bot.seconds is None else ticks(bot.seconds)
    for seconds in frames():
        if any(run.tick >= last for _ in lockstep.advance(seconds)) or lockstep.ending:
            break
    ending, problem = lockstep.ending, None
    if ending and ending.cause == "mismatch":
        saved = f"The report is {ending.report}" if ending.report else "No report could be saved."
        problem = f"The games no longer agree, first in: {ending.field or 'unknown'}. {saved}"
    elif ending and ending.cause == "lost":
        problem = client.failure.reason if client.failure else "the room ended the run"
    figures: dict[str, object] = {
        "seat": number,
        "ending": ending.cause if ending else "left",
        "frames": lockstep.pacer.frames,
        "frames_waited": lockstep.pacer.waits,
        "frames_behind": lockstep.frames_behind,
        "delay_seconds": round(lockstep.delay_seconds, 3),
    }
    return RoomOutcome(run, figures, problem)


def _play_versus(content: Content, client: RoomClient, bot: RoomBot) -> RoomOutcome:
    match = RoomMatch(content, client)
    typer.echo("The run has begun.", err=True)
    player = BotPlayer(match.own, bot.make(match.setup.seed + match.seat))
    versus.play_live(match, player, frames(), bot.seconds)
    figures: dict[str, object] = {"seat": match.seat, "ending": "lost" if match.lost else "over"}
    problem = client.failure.reason if client.failure else "the room ended the run"
    return RoomOutcome(match.own.run, figures, problem if match.lost else None, match)


PLAYERS: dict[RoomKind, Callable[[Content, RoomClient, RoomBot], RoomOutcome]] = {
    "coop": _play_coop,
    "versus": _play_versus,
}
"""Each plays `client.run` to its end."""
