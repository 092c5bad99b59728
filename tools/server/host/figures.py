"""`lanternhold server figures-key` and `lanternhold server split ...`."""

import time
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument

from tools.server.host.database import DbOption, host_database
from tools.terminal import fail

if TYPE_CHECKING:
    from game.online.api.figures import SplitPack
    from tools.server.store.database import SqlConnection

NO_PACK = "base"
split_app = typer.Typer(
    help="Split the players who send figures between two packs.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


def figures_key(context: typer.Context, db: DbOption = None) -> None:
    """Print a new key for `balance history --server`. The last one stops working."""
    from tools.server.figure_keys import replace_figure_key

    with host_database(context, db) as database, database.write() as sql:
        key = replace_figure_key(sql)
    typer.echo(key)


@split_app.command()
def start(
    context: typer.Context,
    name: Annotated[str, Argument(help="As players and the lab see it.")],
    a: Annotated[str, Argument(help=f"The id of a published pack, or {NO_PACK} for none.")],
    b: Annotated[str, Argument(help="The other.")],
    db: DbOption = None,
) -> None:
    """Start a split, with the newest version of each pack."""
    from tools.server import splits

    with host_database(context, db) as database, database.write() as sql:
        splits.start(sql, name, _newest(sql, a), _newest(sql, b), time.time())


@split_app.command()
def stop(context: typer.Context, db: DbOption = None) -> None:
    """Stop the split. Its figures stay for the lab."""
    from tools.server import splits

    with host_database(context, db) as database, database.write() as sql:
        if not splits.stop(sql, time.time()):
            fail("no split is running")


@split_app.command("list")
def list_splits(context: typer.Context, db: DbOption = None) -> None:
    """List the splits, the newest first, with how many players each side has."""
    from tools.server import splits

    with host_database(context, db) as database, database.read() as sql:
        for split in splits.latest(sql):
            sizes = splits.side_sizes(sql, split.id).items()
            sides = (
                f"{side}: {count} on {f'{pack.id} {pack.version}' if pack else NO_PACK}"
                for (side, count), pack in zip(sizes, (split.a, split.b), strict=True)
            )
            state = "running" if split.ended is None else "stopped"
            typer.echo(f"{state}  {', '.join(sides)}  {split.name}")


def _newest(sql: "SqlConnection", pack: str) -> "SplitPack | None":
    from game.online.api.figures import SplitPack
    from tools.server.store.packs import find_version

    if (wanted := pack.strip().lower()) == NO_PACK:
        return None
    if not (published := find_version(sql, wanted)):
        fail(f'no pack "{wanted}" is published here; `lanternhold pack publish` sends one')
    return SplitPack(id=published.id, version=published.version)
