"""`python -m tools.rooms.bench` measures how many co-op rooms one core of a server relays.

Each room has four clients. They run no game, and send what a player's game would."""

import asyncio
import json
import statistics
import time
from itertools import pairwise
from random import Random
from typing import Annotated

import psutil
import typer
from typer import Option, echo
from websockets.asyncio.client import ClientConnection, connect

from components.checkpoint import MOST_HEROES
from components.config import STICK, RunConfig
from components.units import TICKS_PER_SECOND
from game.online.rooms import RoomSettings, RoomTicket, create_room, messages
from game.online.rooms.coop_messages import HASH_TURNS, SendInputs, TurnReached
from game.online.rooms.lockstep import FIRST_LEAD_TURNS, REPORT_TURNS
from game.online.rooms.wire import encode
from tools.rooms.processes import ScratchServer, scratch_server

WARM_UP_SECONDS = 2
_ANY = "any"
"""The room runs no game, so it takes any id."""


def main(
    rooms: Annotated[int, Option(min=1, max=1000)] = 20,
    seconds: Annotated[int, Option(min=1)] = 15,
    inputs: Annotated[int, Option(min=1, max=30, help="Each player's, a second.")] = 10,
) -> None:
    limits = (f"--limit={name}=1000000" for name in ("rooms", "rooms_per_hour"))
    with scratch_server(*limits, "--limit=requests_per_minute=1000000") as server:
        settings = RoomSettings(kind="coop", seats=MOST_HEROES)
        codes = [create_room(server.address, settings).wait() for _ in range(rooms)]
        share, gaps = asyncio.run(_measure(server, codes, seconds, inputs))
    slowest = statistics.quantiles(gaps, n=100)[-1]
    echo(
        f"{rooms} rooms, at {inputs} inputs a second from each player, took {share:.1%} of a core:"
        f" {rooms / share:.0f} rooms a core\n"
        f"turns came every {statistics.mean(gaps) * 1000:.0f} ms,"
        f" and within {slowest * 1000:.0f} ms 99 times in 100"
    )


async def _measure(
    server: ScratchServer, codes: list[str], seconds: int, inputs: int
) -> tuple[float, list[float]]:
    """Returns the server's share of a core, and the times between a client's turns."""
    arrivals: dict[RoomTicket, list[float]] = {
        RoomTicket.new(server.address, code, _ANY): [] for code in codes for _ in range(MOST_HEROES)
    }
    process = psutil.Process(server.process.pid)
    async with asyncio.TaskGroup() as group:
        players = [group.create_task(_play(*one, inputs)) for one in arrivals.items()]
        while not all(arrivals.values()):
            await asyncio.sleep(0.1)
        await asyncio.sleep(WARM_UP_SECONDS)
        began, used = time.monotonic(), sum(process.cpu_times()[:2])
        await asyncio.sleep(seconds)
        # The system counts a process's time in steps, and a few rooms may take less than one.
        while sum(process.cpu_times()[:2]) == used:
            await asyncio.sleep(seconds)
        share = (sum(process.cpu_times()[:2]) - used) / (time.monotonic() - began)
        gaps = [b - a for times in arrivals.values() for a, b in pairwise(times) if b > began]
        for player in players:
            player.cancel()
    return share, gaps


async def _play(ticket: RoomTicket, arrivals: list[float], inputs: int) -> None:
    rng, played, owed = Random(ticket.secret), 0, 0.0
    async with connect(ticket.url, proxy=None, compression=None, close_timeout=0) as socket:
        seat = await _start(socket, ticket)
        await socket.send(encode(TurnReached(turn=0)))
        async for text in socket:
            if (message := json.loads(text))["type"] == "refusal":
                raise RuntimeError(message["reason"])
            if message["type"] != "turns":
                continue
            arrivals.append(time.monotonic())
            before, played = played, message["last"]
            if (owed := owed + (played - before) * inputs / TICKS_PER_SECOND) >= 1:
                owed, move = owed - 1, rng.randint(-STICK, STICK)
                pressed = (played + FIRST_LEAD_TURNS, seat, move, -move, 0, None)
                await socket.send(encode(SendInputs(inputs=[pressed])))
            if (turn := played - played % REPORT_TURNS) > before:
                state_hash = None if turn % HASH_TURNS else f"{turn:016}"
                await socket.send(encode(TurnReached(turn=turn, hash=state_hash)))


async def _start(socket: ClientConnection, ticket: RoomTicket) -> int:
    """Returns the seat, once the run has begun."""
    loadout = messages.Loadout(hero=_ANY)
    hello = messages.Hello(
        type="hello",
        protocol=messages.PROTOCOL_VERSION,
        name=ticket.name,
        secret=ticket.secret,
        edition=messages.Edition(rules=0, content=_ANY),
        loadout=loadout,
    )
    await socket.send(encode(hello))
    await socket.send(encode(messages.ChooseLoadout(loadout=loadout, ready=True)))
    while not (state := messages.RoomState.model_validate_json(await socket.recv())).run:
        if state.is_leader and state.is_full and state.all_ready:
            party = (_ANY,) * (MOST_HEROES - 1)
            config = RunConfig(mode=_ANY, hero=_ANY, difficulty=_ANY, party=party)
            await socket.send(encode(messages.StartRun(roster=state.roster, config=config)))
    return state.you


if __name__ == "__main__":
    typer.run(main)
