"""`python -m tools.rooms.trial` has bots play a co-op run on a server, each in a process of its own
and through a slow proxy, and says how smooth it was."""

import json
import time
from contextlib import ExitStack
from typing import Annotated

import typer
from typer import Option, echo

from game import load_content
from game.online.rooms import RoomSettings, create_room
from tools.rooms.processes import bot_in_room, scratch_server
from tools.rooms.proxy import SlowProxy


def main(
    players: Annotated[int, Option(min=2, max=4)] = 4,
    seed: Annotated[int, Option(min=0)] = 9300,
    seconds: Annotated[int | None, Option(min=1, help="End the run at this time.")] = None,
    round_trip: Annotated[float, Option(min=0, help="In milliseconds.")] = 150,
    jitter: Annotated[float, Option(min=0, help="Added to it or taken off, at most.")] = 30,
    hero: Annotated[list[str] | None, Option(help="Each bot's. Repeatable.")] = None,
) -> None:
    heroes = hero or list(load_content().hero)
    with ExitStack() as stack:
        server = stack.enter_context(scratch_server())
        settings = RoomSettings(kind="coop", seats=players, seed=seed, seconds=seconds)
        code = create_room(server.address, settings).wait()
        seats = []
        for number in range(players):
            proxy = SlowProxy(server.port, round_trip / 1000, jitter / 1000, number)
            stack.enter_context(proxy)
            options = "--hero", heroes[number % len(heroes)]
            bot = stack.enter_context(bot_in_room(proxy.address, code, *options))
            assert bot.stderr
            echo(bot.stderr.readline(), nl=False, err=True)  # It has its seat.
            seats.append((proxy, bot))
        began = time.monotonic()
        outputs = [bot.communicate() for _, bot in seats]
        lasted = time.monotonic() - began
    hashes = set()
    for (proxy, bot), (printed, errors) in zip(seats, outputs, strict=True):
        if bot.returncode:
            raise SystemExit(errors)
        result = json.loads(printed)
        room, up, down = result["room"], proxy.bytes["up"] / lasted, proxy.bytes["down"] / lasted
        hashes.add(result["state_hash"])
        echo(
            f"seat {room['seat']}: {result['outcome']} in wave {result['wave']} at tick"
            f" {result['ticks']}, hash {result['state_hash']}; {room['frames_waited']} of"
            f" {room['frames']} frames waited ({room['frames_waited'] / room['frames']:.2%}),"
            f" {room['frames_behind']} were behind; delay {room['delay_seconds'] * 1000:.0f} ms;"
            f" {up:.0f} bytes a second up, {down:.0f} down"
        )
    echo(f"{len(hashes)} state hash, after {lasted:.0f} s")


if __name__ == "__main__":
    typer.run(main)
