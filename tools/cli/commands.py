"""Lists the subcommands of `lanternhold`. Only the one that is run is imported."""

import gc
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

COMMANDS = {
    "play": ("tools.cli.windowed:play", "Go straight into a run."),
    "sim": ("tools.cli.headless:sim", "Let a bot play, with no window."),
    "replay": ("tools.cli.windowed:replay", "Watch a replay, or check it."),
    "screenshot": ("tools.cli.windowed:screenshot", "Draw a real screen, with no display."),
    "bench": ("tools.cli.headless:bench", "Time the full schedule beside a plain-esper baseline."),
    "pack": ("tools.packs.commands:app", "Make, check and manage content packs."),
    "balance": ("tools.balance.commands:app", "Measure the game with bots."),
    "server": ("tools.server.command:app", "Host a community's boards, rooms, clubs and packs."),
}
"""Each one's function or `Typer`, and the line that `lanternhold --help` gives it."""


def load_command(name: str) -> Any:
    """Imports a subcommand, and returns it as click knows it."""
    target, holder = resolve_name(COMMANDS[name][0]), typer.Typer(rich_markup_mode=None)
    if isinstance(target, typer.Typer):
        holder.add_typer(target, name=name)
    else:
        holder.command(name)(target)
    return typer.main.get_group(holder).commands[name]


class _LazyGroup(TyperGroup):
    """Its commands are empty stand-ins, until one of them is chosen."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in COMMANDS:
            gc.disable()  # Importing makes many objects and no garbage.
            self.commands[args[0]] = load_command(args[0])
            gc.enable()
        return super().resolve_command(ctx, args)


app = typer.Typer(
    cls=_LazyGroup, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
for _name, (_, _summary) in COMMANDS.items():
    app.command(_name, help=_summary)(lambda: None)


@app.callback(invoke_without_command=True)
def lanternhold(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """One hero holds the lantern against the night. With no command, opens the game."""
    if version:
        from data.releases import RULES_VERSION, VERSION

        typer.echo(f"lanternhold {VERSION} (rules {RULES_VERSION})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from game.ui.launch import open_game

        open_game()
