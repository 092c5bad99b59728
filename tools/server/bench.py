"""`python -m tools.server.bench` measures the server: how the time to read a board grows with the
runs stored, how verifying slows it, how many runs one core verifies, and what more workers gain."""

import statistics
import subprocess
import sys
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from typer import Option, echo

from components.units import TICKS_PER_SECOND
from game import BOTS, Content, Replay, Run, load_content, make_config, play
from game.online.http import HttpClient
from game.online.protocol import BoardStandings, RunReport
from game.profile.core.dates import day_of
from tools.server.boards import leaderboard_on, scores_of
from tools.server.context import ServerContext
from tools.server.limits import ServerLimits
from tools.server.routes.boards import standings
from tools.server.store.database import Database
from tools.server.store.leaderboard import Entrant
from tools.server.store.players import token_hash
from tools.server.verification.verifier import Submission, verify_submission

SMALL_SIZE = 1000
RUNS_PER_WORKER = 3
Timings = dict[str, list[float]]


def main(
    runs: Annotated[int, Option(min=SMALL_SIZE + 1, help="Runs in the larger database.")] = 100_000,
    reads: Annotated[int, Option(min=10, help="Reads of each kind.")] = 500,
    seconds: Annotated[int, Option(min=1, help="Stop the bot's run at this time.")] = 3600,
    workers: Annotated[
        int | None, Option(min=2, max=16, help="Only compare this many workers with one.")
    ] = None,
) -> None:
    content = load_content()
    if workers:
        _report_workers(content, _bot_run(content, seconds), workers)
        return
    echo("Playing a run, and filling two databases ...", err=True)
    replay = _bot_run(content, seconds)
    with TemporaryDirectory() as folder, ExitStack() as stack:
        servers = {
            n: _filled_server(content, Path(folder, f"{n}.sqlite"), n, replay)
            for n in (SMALL_SIZE, runs)
        }
        addresses = {n: stack.enter_context(_serving(server)) for n, server in servers.items()}
        boards, rng = list(scores_of(servers[SMALL_SIZE], replay.result, None)), Random(1)

        def over_http(size: int, view: str) -> None:
            client = HttpClient(addresses[size], str(rng.randrange(size)))
            client.request(BoardStandings, "GET", f"boards/{rng.choice(boards)}?view={view}")

        def in_process(size: int, view: str) -> None:
            player, board = str(rng.randrange(size)), rng.choice(boards)
            standings(servers[size], player, board, "top" if view == "top" else "me")

        echo(f"{'median ms':40}{SMALL_SIZE:>10,}{runs:>10,}     ratio")
        for how, read in (("over HTTP", over_http), ("query alone", in_process)):
            for view, what in (("top", "top 10 and my rank"), ("me", "ranks around mine")):
                timings: dict[int, list[float]] = defaultdict(list)
                for size in [SMALL_SIZE, runs] * reads:
                    timings[size].append(_milliseconds(partial(read, size, view)))
                few, many = (statistics.median(timings[size]) for size in (SMALL_SIZE, runs))
                echo(f"{f'{what}, {how}':40}{few:10.2f}{many:10.2f}{many / few:10.2f}")
        _report_reads_while_verifying(
            HttpClient(addresses[runs], "0"), replay, partial(over_http, runs, "top"), reads
        )
    _report_throughput(content, replay)


def _bot_run(content: Content, seconds: int) -> Replay:
    with Run(content, make_config(content, ranked=True, seed=1)) as run:
        play(run, BOTS["skilled"](1), seconds)
        return Replay.of(run)


def _filled_server(content: Content, path: Path, runs: int, replay: Replay) -> ServerContext:
    """A database for the worst case: each run is a different player's, and all are on this week's
    boards. Scores are random. It has no replays, which reading a board never touches."""
    server, rng = ServerContext(content, Database(path), ServerLimits()), Random(runs)
    with server.db.write() as sql:
        sql.execute("PRAGMA cache_size = -200000")
        leaderboards = {
            name: leaderboard_on(server, sql, name, day_of(time.time())) for name in content.board
        }
        for number in range(runs):
            name = str(number)
            sql.change(
                "INSERT INTO players VALUES (?, ?, ?, ?)", name, name, name, token_hash(name)
            )
            sql.change(
                "INSERT INTO runs (number, id, player, digest, received, status, report)"
                " VALUES (?, ?, ?, '', 0, 'verified', '')",
                *(number, name, name),
            )
            wave = rng.randint(1, 20)
            random_fields = {
                "ticks": wave * 3600 + rng.randrange(3600),
                "kills": rng.randrange(10**5),
            }
            result = replay.result.model_copy(update={"wave": wave, **random_fields})
            for board, score in scores_of(server, result, None).items():
                leaderboards[board].offer(Entrant(name, name, number, result.hero), score)
    server.db.close()
    return server


@contextmanager
def _serving(server: ServerContext, *options: str) -> Iterator[str]:
    command = [sys.executable, "-m", "tools.cli", "server", "--port", "0", "--db", server.db.path]
    command += ["--limit", "requests_per_minute=1000000", *options]
    with subprocess.Popen(list(map(str, command)), stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        try:
            yield process.stderr.readline().split()[-1]
        finally:
            process.terminate()
            server.db.close()


def _report_reads_while_verifying(
    client: HttpClient, replay: Replay, read: Callable[[], None], reads: int
) -> None:
    """Idle and busy rounds alternate, so that whatever else the machine does falls on both."""
    timings: Timings = defaultdict(list)
    for padding in range(2):
        timings["the worker idle"] += (_milliseconds(read) for _ in range(reads))
        # Padding makes it a new upload, so it is verified again.
        sent = replay.model_dump_json().encode() + b" " * padding
        report = client.request(RunReport, "POST", "runs", sent)
        while report.status == "pending":
            timings["a run being verified"] += (_milliseconds(read) for _ in range(10))
            report = client.request(RunReport, "GET", f"runs/{report.id}")
        if report.reason:
            raise SystemExit(f"the bot's run was refused: {report.reason}")
    for state, times in timings.items():
        median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        echo(f"top 10 with {state}: median {median:.2f} ms, 99th percentile {slow:.2f} ms")


def _report_workers(content: Content, replay: Replay, workers: int) -> None:
    """Times the same uploads, from the first request to the last verdict, on warm workers."""
    sent, count = replay.model_dump_json().encode(), RUNS_PER_WORKER * workers
    # Padding makes each a new upload, so it is verified again.
    uploads = [sent + b" " * padding for padding in range(workers + count)]
    seconds = {}
    with TemporaryDirectory() as folder:
        for size in (1, workers):
            server = _filled_server(content, Path(folder, f"{size}.sqlite"), 1, replay)
            with _serving(server, f"--workers={size}", "--limit=queue_per_player=100") as address:
                client = HttpClient(address, "0")
                _verify_all(client, uploads[:size])
                seconds[size] = _milliseconds(partial(_verify_all, client, uploads[-count:])) / 1000
            echo(f"--workers {size}: {count} runs in {seconds[size]:.1f} s")
    echo(f"{workers} workers are {seconds[1] / seconds[workers]:.2f} times as fast as one")


def _verify_all(client: HttpClient, uploads: list[bytes]) -> None:
    for report in [client.request(RunReport, "POST", "runs", upload) for upload in uploads]:
        while report.status == "pending":
            time.sleep(0.1)
            report = client.request(RunReport, "GET", f"runs/{report.id}")
        if report.reason:
            raise SystemExit(f"the bot's run was refused: {report.reason}")


def _report_throughput(content: Content, replay: Replay) -> None:
    sent = replay.model_dump_json().encode()
    start = time.process_time()
    verified = verify_submission(
        content, ServerLimits(), Submission(zlib.compress(sent), time.time())
    )
    cost, minutes = time.process_time() - start, replay.result.ticks / TICKS_PER_SECOND / 60
    stored = len(verified.replay) + len(verified.fingerprint.to_bytes())
    echo(
        f"a bot's run of {minutes:.1f} minutes, to wave {replay.result.wave}, is verified in"
        f" {cost:.1f} CPU seconds: {3600 / cost:.0f} runs an hour on one core;"
        f" {len(sent) // 1024} kB sent, {stored // 1024} kB stored"
    )


def _milliseconds(work: Callable[[], None]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


if __name__ == "__main__":
    typer.run(main)
