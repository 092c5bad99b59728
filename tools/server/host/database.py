"""Finds and opens the database for a host's command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from data.home import home
from tools.terminal import fail

if TYPE_CHECKING:
    from tools.server.store.database import Database

DbOption = Annotated[
    Path | None, typer.Option(help="The database; server.sqlite in the user's folder by default.")
]


def database_path(db: Path | None) -> Path:
    return db or home() / "server.sqlite"


@contextmanager
def host_database(context: typer.Context, db: Path | None) -> Iterator["Database"]:
    """The database that `--db` names, before or after the command's name. A file that is missing
    or unusable, or an `ApiError`, ends the command with one line."""
    import sqlite3

    from game.online import ApiError
    from tools.server.store.database import Database, UnusableDatabaseError

    path = database_path(db or context.obj)
    if not path.is_file():
        fail(f"{path}: there is no such database. Give the server's own with --db")
    try:
        with closing(Database(path)) as database:
            yield database
    except (UnusableDatabaseError, ApiError) as error:
        fail(str(error))
    except sqlite3.OperationalError as error:
        fail(f"{path}: {error}")
