"""Tries an installed or frozen `lanternhold` outside the clone, to find what was not shipped.

python .ci/try_installed.py PROGRAM [--draw]

`--draw` also draws a battle, which needs OpenGL.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

OLD_REPLAY = Path(__file__).parents[1] / "tests/releases/rules_1/curses.replay"
CHECKS = {
    "--version": "lanternhold",
    "sim --seed 1 --seconds 5 --record new.replay": "stopped in wave 1",
    "replay new.replay --verify": "stopped in wave 1",
    "replay old.replay --verify": "in wave",
    "pack new mine": "mine",
    "pack test mine": "",
    "pack schema": "What players see it called.",
    "balance --help": "perks",
    "server --help": "--port",
}
"""Each command, and words that it must print."""
DRAWING = {"screenshot battle --at 3 -o battle.png": ""}


def main(program: str, *flags: str) -> None:
    found = shutil.which(Path(program).absolute()) or sys.exit(f"{program} is not a program")
    with TemporaryDirectory() as folder:
        shutil.copy(OLD_REPLAY, Path(folder, "old.replay"))
        environment = os.environ | {"LANTERNHOLD_HOME": folder, "PYTHONPATH": ""}
        for line, words in (CHECKS | DRAWING if "--draw" in flags else CHECKS).items():
            done = subprocess.run(
                [found, *line.split()],
                cwd=folder,
                env=environment,
                capture_output=True,
                encoding="utf-8",
            )
            if done.returncode or words not in done.stdout:
                sys.exit(f"failed: {line}\n{done.stdout[-2000:]}{done.stderr}")
            print(f"ok: {line}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
