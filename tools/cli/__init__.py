"""The `lanternhold` command. It turns every fault that a user can cause into one message.

It imports only what the command needs, and late, so that the title is up sooner.
"""

import io
import os
import sys

from tools.cpu import keep_numpy_off_avx


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Names may be in any script, and a Windows pipe is not UTF-8 unless told.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    keep_numpy_off_avx()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # It would search every package for one.
    try:
        _run_command() if sys.argv[1:] else _open_game()
    except Exception as error:
        from tools.cli.faults import explain

        if not (fault := explain(error)):
            raise
        message, status = fault
        print(message, file=sys.stderr)
        sys.exit(status)


def _open_game() -> None:
    from game.ui.launch import open_game

    open_game()


def _run_command() -> None:
    from tools.cli.commands import app

    app(prog_name="lanternhold")
