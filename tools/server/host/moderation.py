"""The host's commands for reading reports and acting on them."""

import unicodedata
from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated

import typer
from typer import Argument

from tools.server.host.database import DbOption, host_database
from tools.terminal import fail

_Id = Annotated[str, Argument(metavar="ID", help="As `reports` or `players` prints it.")]


class Removable(StrEnum):
    message = "message"
    guide = "guide"
    pack = "pack"
    player = "player"


def reports(context: typer.Context, db: DbOption = None) -> None:
    """List what players have reported, the most reported first."""
    from tools.server.moderation.reports import reported_subjects

    with host_database(context, db) as database, database.read() as sql:
        subjects = reported_subjects(sql)
    for subject in subjects:
        when = f"{datetime.fromtimestamp(subject.first_reported, UTC):%Y-%m-%d %H:%M} UTC"
        reasons = ", ".join(f"{name} ({reason})" for name, reason in subject.reasons)
        _print_line(f"{subject.kind} {subject.id}  {when}")
        _print_line(f"  by {subject.author_name}, player {subject.author}")
        _print_line(f"  > {subject.text}")
        _print_line(f"  reported by {reasons}")
    if not subjects:
        typer.echo("There are no reports.")


def dismiss(context: typer.Context, subject: _Id, db: DbOption = None) -> None:
    """Drop the reports of one thing, and leave it as it is."""
    from tools.server.moderation.reports import dismiss_reports

    with host_database(context, db) as database, database.write() as sql:
        count = dismiss_reports(sql, subject.strip())
    if not count:
        fail(f'nothing with the id "{subject.strip()}" has been reported')
    typer.echo(f"Dismissed {count} {'report' if count == 1 else 'reports'}.")


def players(
    context: typer.Context,
    word: Annotated[str, Argument(help="Only those whose name holds this.")] = "",
    db: DbOption = None,
) -> None:
    """List the players: each one's id, number of runs and name."""
    query = (
        "SELECT id, (SELECT count(*) FROM runs WHERE player = players.id), name FROM players"
        " ORDER BY name, id"
    )
    with host_database(context, db) as database, database.read() as sql:
        rows = [row for row in sql.rows(query) if _folded(word) in _folded(row[2])]
    for player, runs, name in rows:
        _print_line(f"{player}  {runs:5}  {name}")
    if not rows:
        typer.echo("There is no such player." if word else "There are no players.")


def remove(
    context: typer.Context,
    kind: Annotated[Removable, Argument(case_sensitive=False)],
    subject: _Id,
    db: DbOption = None,
) -> None:
    """Remove a message, a guide, a pack or a player, for good.

    A player goes with all their runs, scores, writing and packs."""
    from tools.server.moderation import removal

    subject = subject.strip().lower()
    with host_database(context, db) as database, database.write() as sql:
        removed = removal.remove(sql, kind, subject)
    if not removed:
        listing = {"player": "server players", "pack": "pack search"}.get(kind, "server reports")
        fail(f'there is no {kind} with the id "{subject}". `lanternhold {listing}` shows ids')
    typer.echo(f"Removed the {kind} {subject}.")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()


def _print_line(line: str) -> None:
    """Players' text can neither start a line of its own nor steer the terminal."""
    typer.echo("".join(letter if letter.isprintable() else " " for letter in line))
