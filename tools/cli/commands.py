"""Registers every subcommand of `lanternhold`."""

import typer

from game.ui.launch import open_game
from tools.balance import commands as balance
from tools.cli import headless, windowed
from tools.packs import commands as packs
from tools.server import command as server

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (windowed.play, headless.sim, windowed.replay, windowed.screenshot, headless.bench):
    app.command()(command)
app.add_typer(packs.app, name="pack")
app.add_typer(balance.app, name="balance")
app.add_typer(server.app, name="server")


@app.callback(invoke_without_command=True)
def lanternhold(context: typer.Context) -> None:
    """One hero holds the lantern against the night. With no command, opens the game."""
    if context.invoked_subcommand is None:
        open_game()
