"""Times the crowd on a stage with obstacles against release 1's crowd, which has neither.

In a clone: `python -m tools.bench.release_1`. Release 1 plays in a process of its own, in turns.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from data.loading import load_content
from tools.bench.obstacles import MONSTERS, TICKS, on_a_stage
from tools.bench.timing import clock, times_ms, without_gc

COMMIT, ROUNDS = "69636d9", 21
PROGRAM = f"""
import gc, sys
from time import {clock.__name__} as clock
from game import load_content
from tools.bench.crowd import Crowd

crowd = Crowd(load_content(), {MONSTERS})
gc.disable()
for _ in sys.stdin:
    times = []
    for _ in range({TICKS}):
        start = clock()
        crowd.tick()
        times.append((clock() - start) * 1000)
    print(times, flush=True)
"""


def take_turns(folder: Path) -> list[tuple[list[float], list[float]]]:
    """Returns, for each round, the ms of today's ticks and of those of the release in `folder`."""
    crowd, rounds = on_a_stage(load_content(), blocked=True), []
    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as old:
        assert old.stdin and old.stdout
        for _ in range(1 + ROUNDS):
            print(file=old.stdin, flush=True)
            then = json.loads(old.stdout.readline())
            rounds.append((times_ms(crowd.tick, TICKS), then))
    return rounds[1:]


def main() -> None:
    with TemporaryDirectory() as name, without_gc():
        archive = Path(name) / "release.zip"
        subprocess.run(["git", "archive", "--output", archive, COMMIT], check=True)
        shutil.unpack_archive(archive, name)
        rounds = take_turns(Path(name))
    for label, typical in (("median", median), ("mean", fmean)):
        now, then = (median(typical(one[side]) for one in rounds) for side in (0, 1))
        ratios = [typical(new) / typical(old) for new, old in rounds]
        print(
            f"{label} tick: {now:.2f} ms against {then:.2f} ms, "
            f"{median(ratios):.2f} times ({min(ratios):.2f}-{max(ratios):.2f})"
        )


if __name__ == "__main__":
    main()
