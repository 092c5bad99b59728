"""The `lanternhold` command. It turns every fault that a user can cause into one message."""

import io
import sys

import typer

from game import ConfigError, ContentError, ReplayError
from game.ui.launch import NoDisplay, NoScreenshot, open_game
from tools.cli import headless, windowed
from tools.packs import commands as packs

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (windowed.play, headless.sim, windowed.replay, windowed.screenshot, headless.bench):
    app.command()(command)
app.add_typer(packs.app, name="pack")


@app.callback(invoke_without_command=True)
def lanternhold(context: typer.Context) -> None:
    """One hero holds the lantern against the night. With no command, opens the game."""
    if context.invoked_subcommand is None:
        open_game()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Names may be in any script, and a Windows pipe is not UTF-8 unless told.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="lanternhold")
    except (ConfigError, NoScreenshot) as error:
        _fail(str(error), 2)
    except (ContentError, ReplayError, NoDisplay) as error:
        _fail(str(error), 1)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 1)


def _fail(message: str, status: int) -> None:
    typer.echo(message, err=True)
    sys.exit(status)
