"""The commands that need no window."""

import json
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer
from typer import Option

from data.loading.installed import load_as_set
from game import BOTS, Replay, Run, load_content, play, write_replay
from game.bots import PushingOnBot, bots_for
from tools.bench import report
from tools.cli.printing import print_result
from tools.options import BOT, Json, PushOn, RunOptions, expand_option_groups, finite


@expand_option_groups
def sim(
    run: RunOptions,
    bot: Annotated[str, BOT] = "skilled",
    runs: Annotated[int, Option(min=1, max=10**6, help="Runs, on seeds in a row.")] = 1,
    seconds: Annotated[
        float | None, Option(min=0, max=10**6, callback=finite, help="Stop each run at this time.")
    ] = None,
    push_on: PushOn = False,
    record: Annotated[Path | None, Option(help="Write the run's replay to this file.")] = None,
    as_json: Json = False,
    server: Annotated[
        str | None, Option(metavar="URL", help="The server or the game that has the room.")
    ] = None,
    room: Annotated[
        str | None, Option(metavar="CODE", help="Take a seat in this room, in real time.")
    ] = None,
    name: Annotated[str, Option(help="The bot's name in a room.")] = "Bot",
    against: Annotated[
        list[str] | None, Option(metavar="HERO", help="Play versus against a bot. Repeatable.")
    ] = None,
) -> None:
    """Let a bot play, with no window."""
    if bool(server) != bool(room):
        raise typer.BadParameter("--server and --room go together")
    if room and against:
        raise typer.BadParameter("a room has its own rivals", param_hint="--against")
    if room and runs > 1:
        raise typer.BadParameter("a bot plays one run in a room", param_hint="--runs")
    if record and runs > 1:
        raise typer.BadParameter("a replay holds one run: leave out --runs", param_hint="--record")
    content = load_as_set(run.packs)
    if server and room:
        from tools.cli.in_room import RoomBot, play_in_room

        play_in_room(
            content, server, room, name, run, RoomBot(bot, push_on, seconds), record, as_json
        )
        return
    if against:
        from tools.cli.versus import play_offline

        play_offline(content, run, against, bot, runs, seconds, record, as_json)
        return
    first = run.config(content)
    for seed in range(first.seed, first.seed + runs):
        start = perf_counter()
        with Run(content, first.model_copy(update={"seed": seed})) as game:
            bots = [PushingOnBot(one) if push_on else one for one in bots_for(game, BOTS[bot])]
            print_result(play(game, bots, seconds), perf_counter() - start, as_json)
            if record:
                write_replay(record, Replay.of(game))


def bench(
    monsters: Annotated[int, Option(min=10, max=50_000, help="The size of the crowd.")] = 10_000,
    mode: Annotated[str | None, Option(help="The mode. A Siege has every plot built.")] = None,
    full: Annotated[
        bool, Option("--full", help="Also time a whole bot run, and whole frames.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Time the full schedule beside a plain-esper baseline."""
    figures = report.measure(load_content(), monsters, mode, full, partial(typer.echo, err=True))
    typer.echo(json.dumps(figures) if as_json else report.as_text(figures))
