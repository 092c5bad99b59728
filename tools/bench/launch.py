"""Times the launch and `--help` beside a bare arcade window: `python -m tools.bench.launch`.

It needs a display. Each is a new process, with bytecode cached, and they take turns.
"""

import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Annotated, NamedTuple

import typer

BARE = "a bare window"

_MARK = """
import os, time
def mark(name): print(name, time.process_time(), flush=True)
"""
BARE_WINDOW = """
import arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.clear()
window.flip()
window.ctx.finish()
mark("drawn")
os._exit(0)
"""
HELP = """
import contextlib, io, sys
from tools.cli import main
sys.argv[1:] = ["--help"]
with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(SystemExit):
    main()
mark("printed")
"""
GAME = """
from game.ui import launch
from tools.cli import main

def watch_frames(set_options=launch._set_pyglet_options, seen=set()):
    set_options()
    from game.ui.window import GameWindow

    def flip(window, flip=GameWindow.flip):
        flip(window)
        if (handler := type(window.handler).__name__) not in seen:
            seen.add(handler)
            window.ctx.finish()
            mark("picture" if handler == "Splash" else "first screen")
            if handler != "Splash":
                if not window.handler._app.run:
                    window.handler.cache_title()
                os._exit(0)

    GameWindow.flip = flip

launch._set_pyglet_options = watch_frames
main()
"""


class Elapsed(NamedTuple):
    """Seconds from the start of a process."""

    clock: float
    cpu: float


def time_script(script: str, environment: dict[str, str]) -> dict[str, Elapsed]:
    """Runs it in a new Python, and returns when it reached each `mark`."""
    command, moments, start = [sys.executable, "-c", _MARK + script], {}, perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout or ():
            name, _, cpu = line.rpartition(" ")
            moments[name] = Elapsed(perf_counter() - start, float(cpu))
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, sys.executable)
    return moments


def time_round(bytecode: Path, home: Path) -> dict[str, Elapsed]:
    """The first launch has no profile and no cached pack, and opens the prologue. The second caches
    the title."""
    environment = os.environ | {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(bytecode),
        "LANTERNHOLD_HOME": str(home),
    }
    for cached_pack in list(bytecode.rglob("*.content")):
        cached_pack.unlink()
    first = time_script(GAME, environment)
    time_script(GAME, environment)
    bare = time_script(BARE_WINDOW, environment)
    later = time_script(GAME, environment)
    return {
        BARE: bare["drawn"],
        "--help": time_script(HELP, environment)["printed"],
        "the title, from its cache": later["picture"],
        "the game has loaded": later["first screen"],
        "first launch: the logo": first["picture"],
        "first launch: the prologue": first["first screen"],
    }


def as_text(rounds: list[dict[str, Elapsed]]) -> str:
    """Each figure is a median. A ratio is to the bare window of the same round."""
    figures: dict[str, list[tuple[float, ...]]] = defaultdict(list)
    for moments in rounds:
        bare = moments[BARE]
        for name, (clock, cpu) in moments.items():
            figures[name].append((clock, clock / bare.clock, cpu, cpu / bare.cpu))
    lines = [f"{'':28}{'seconds':>8}{'ratio':>8}{'CPU s':>8}{'ratio':>8}"]
    for name, rows in figures.items():
        medians = map(median, zip(*rows, strict=True))
        lines.append(f"{name:28}" + "".join(f"{figure:8.2f}" for figure in medians))
    return "\n".join(lines)


def main(rounds: Annotated[int, typer.Option(min=1, help="How often to time each.")] = 7) -> None:
    """Time the launch and --help beside a bare arcade window."""
    with TemporaryDirectory() as scratch:
        bytecode = Path(scratch, "bytecode")
        timed = [time_round(bytecode, Path(scratch, f"home{n}")) for n in range(rounds + 1)]
    print(as_text(timed[1:]))  # The first round wrote the bytecode.


if __name__ == "__main__":
    typer.run(main)
