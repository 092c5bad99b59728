"""The commands that draw."""

import re
from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer
from typer import Argument, Option

from data.loading.installed import load_as_set
from game import ReplayError, read_replay, verify
from game.ui import launch
from tools.cli.printing import print_result
from tools.options import BOT, Json, Packs, PushOn, RunOptions, expand_option_groups, finite
from tools.screenshots import command

MIN_PIXELS, MAX_PIXELS = 160, 7680


@expand_option_groups
def play(
    run: RunOptions,
    bot: Annotated[str | None, BOT] = None,
    watch: Annotated[bool, Option("--watch", help="Reload packs as they are saved.")] = False,
    push_on: PushOn = False,
) -> None:
    """Go straight into a run."""
    if push_on and not bot:
        raise typer.BadParameter(
            "it needs --bot; a player chooses in the game", param_hint="--push-on"
        )
    launch.open_run(run.packs, run.config, bot, watch, push_on)


def replay(
    file: Annotated[Path, Argument(help="The replay.")],
    check: Annotated[bool, Option("--verify", help="Check it with no window.")] = False,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Watch a replay, or check it."""
    recorded, content = read_replay(file), load_as_set(packs or ())
    if why := recorded.incompatibility(content):
        print_result(recorded.result, None, as_json)
        raise ReplayError(f"{file} cannot be played: {why}")
    if check or as_json:
        start = perf_counter()
        print_result(verify(content, recorded), perf_counter() - start, as_json)
    else:
        launch.open_replay(content, recorded)


@expand_option_groups
def screenshot(
    run: RunOptions,
    screen: Annotated[str, Argument(help=f"One of: {', '.join(command.SCREENS)}.")],
    output: Annotated[Path, Option("--output", "-o", help="The PNG file to write.")],
    at: Annotated[
        float | None, Option(min=0, max=10**5, callback=finite, help="Seconds into the run.")
    ] = None,
    size: Annotated[str, Option(metavar="WxH", help="In pixels.")] = "1280x720",
    lang: Annotated[str, Option(help="The language.")] = "en",
    push_on: PushOn = False,
) -> None:
    """Draw a real screen, with no display."""
    pixels, content = _parse_size(size), load_as_set(run.packs)
    config = run.config(content)
    command.screenshot(content, screen.lower(), config, at, pixels, lang.lower(), output, push_on)


def _parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found or not all(MIN_PIXELS <= int(side) <= MAX_PIXELS for side in found.groups()):
        message = f"write it as 1280x720, each side from {MIN_PIXELS} to {MAX_PIXELS}"
        raise typer.BadParameter(message, param_hint="--size")
    return int(found[1]), int(found[2])
