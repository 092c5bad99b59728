"""`lanternhold server feature` and `unfeature`."""

import time
from datetime import timedelta
from typing import Annotated

import typer

from tools.server.host.database import DbOption, host_database
from tools.terminal import fail

PackArgument = Annotated[str, typer.Argument(help="A published pack's id.")]
EventOption = Annotated[str | None, typer.Option(metavar="ID", help="An event in that pack.")]


def feature(
    context: typer.Context,
    pack: PackArgument,
    event: EventOption = None,
    days: Annotated[int | None, typer.Option(min=1, max=3660, help="Stop after so long.")] = None,
    db: DbOption = None,
) -> None:
    """Show a pack, or one of its dated events, on every player's title screen."""
    from tools.server.packs import featuring

    pack = pack.strip().lower()
    with host_database(context, db) as database, database.write() as sql:
        dates = featuring.feature(sql, pack, event, days, time.time())
    if dates:
        typer.echo(f"Featured {event}, from {dates.first} to {dates.after - timedelta(1)} in UTC")
    else:
        typer.echo(f"Featured {pack}")


def unfeature(
    context: typer.Context, pack: PackArgument, event: EventOption = None, db: DbOption = None
) -> None:
    """Stop featuring a pack and its events, or one event."""
    from tools.server.packs import featuring

    with host_database(context, db) as database, database.write() as sql:
        if not featuring.unfeature(sql, pack.strip().lower(), event):
            fail(f"{event or pack} is not featured")
    typer.echo(f"{event or pack} is no longer featured")
