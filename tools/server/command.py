"""`lanternhold server`. It imports the server late, so that other commands are not slowed."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from game import load_content
from tools.server.host import featuring, figures, moderation, tournaments
from tools.server.host.database import DbOption, database_path
from tools.terminal import fail

if TYPE_CHECKING:
    from tools.server.context import ServerContext
    from tools.server.verification.worker import Verifiers

MAX_LIMIT = 10**9
MAX_WORKERS = 256

app = typer.Typer(rich_markup_mode=None)
app.add_typer(tournaments.app, name="tournament")
app.add_typer(figures.split_app, name="split")
app.command()(figures.figures_key)
for command in (moderation.reports, moderation.dismiss, moderation.players, moderation.remove):
    app.command()(command)
app.command()(featuring.feature)
app.command()(featuring.unfeature)


@app.callback(invoke_without_command=True)
def server(
    context: typer.Context,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, Option(min=0, max=65535, help="The game's own by default; 0 takes a free one.")
    ] = None,
    db: DbOption = None,
    limit: Annotated[
        list[str] | None, Option(metavar="NAME=NUMBER", help="Change a limit. Repeatable.")
    ] = None,
    backup: Annotated[
        Path | None, Option(help="Copy the database to this new file, even while it is served.")
    ] = None,
    workers: Annotated[
        int | None,
        Option(min=1, max=MAX_WORKERS, help="How many runs to verify at once; 1 by default."),
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Verify runs on this Dask scheduler instead.")
    ] = None,
) -> None:
    """Host a community's boards, rooms, clubs and packs. With no command, it serves."""
    if context.invoked_subcommand:
        context.obj = db
        return
    from game.online.protocol import DEFAULT_PORT
    from tools.server.limits import ServerLimits
    from tools.server.store.database import Database, UnusableDatabaseError, back_up

    limits = ServerLimits(**dict(_parse_limit(text, ServerLimits._fields) for text in limit or ()))
    path, port = database_path(db), DEFAULT_PORT if port is None else port
    try:
        if backup:
            back_up(path, backup)
            return
        if not all(map(find_spec, ("fastapi", "psutil", "uvicorn"))):
            fail(
                "lanternhold server needs the server extra. "
                'In a clone of the game, run: pip install ".[server]"'
            )
        database = Database(path)
        from tools.server.app import serve
        from tools.server.context import ServerContext

        served = ServerContext(load_content(), database, limits)
        serve(served, _verifiers(served, workers, scheduler), host.strip(), port)
    except UnusableDatabaseError as error:
        fail(str(error))


def _verifiers(served: "ServerContext", workers: int | None, scheduler: str | None) -> "Verifiers":
    from tools.balance.errors import LabError
    from tools.server.verification.worker import LocalVerifiers

    if scheduler is None:
        return LocalVerifiers(served.content, served.limits, workers or 1)
    if not find_spec("distributed"):
        fail(
            "--scheduler needs the cluster extra. "
            'In a clone of the game, run: pip install ".[cluster]"'
        )
    from tools.server.verification.cluster import ClusterVerifiers

    try:
        return ClusterVerifiers(served.content, served.limits, scheduler.strip(), workers)
    except LabError as error:
        fail(str(error))


def _parse_limit(text: str, names: tuple[str, ...]) -> tuple[str, int]:
    name, _, number = (part.strip().lower() for part in text.partition("="))
    if name not in names:
        unknown = f'unknown limit "{name}"; there are: {", ".join(names)}'
        raise typer.BadParameter(unknown, param_hint="--limit")
    if not (number.isdecimal() and len(number) < 11 and 0 < int(number) <= MAX_LIMIT):
        raise typer.BadParameter(f"{name} is from 1 to {MAX_LIMIT}", param_hint="--limit")
    return name, int(number)
