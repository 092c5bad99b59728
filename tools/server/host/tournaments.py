"""`lanternhold server tournament ...`."""

import time
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from game import load_content
from tools.server.host.database import DbOption, host_database
from tools.terminal import fail

if TYPE_CHECKING:
    from game.online.protocol import RankPrize
    from tools.server.store.database import SqlConnection
    from tools.server.tournaments.records import StoredTournament

app = typer.Typer(help="Hold tournaments.", no_args_is_help=True, rich_markup_mode=None)

TournamentId = Annotated[str, Argument(metavar="ID", help="As `list` shows it.")]


@app.command()
def create(
    context: typer.Context,
    name: Annotated[str, Argument(help="As players see it.")],
    opens: Annotated[
        str | None,
        Option(metavar="TIME", help='Such as "2027-03-06 18:00", in UTC. [default: now]'),
    ] = None,
    hours: Annotated[float, Option(help="How long it is open.")] = 48,
    attempts: Annotated[int, Option(help="For each player.")] = 3,
    hero: Annotated[str | None, Option(help="[default: each player chooses]")] = None,
    mode: Annotated[str | None, Option(help="[default: as in a ranked run]")] = None,
    difficulty: Annotated[str | None, Option(help="[default: as in a ranked run]")] = None,
    stage: Annotated[str | None, Option(help="[default: as in a ranked run]")] = None,
    mutator: Annotated[list[str] | None, Option(help="Repeatable.")] = None,
    seconds: Annotated[int | None, Option(help="End each run at this time.")] = None,
    seed: Annotated[int | None, Option(min=0, max=2**63 - 1, help="[default: at random]")] = None,
    prize: Annotated[
        list[str] | None,
        Option(metavar="RANK=GEMS", help="In place of the usual prizes. Repeatable."),
    ] = None,
    db: DbOption = None,
) -> None:
    """Make a tournament that every player may enter, and print its id."""
    from pydantic import ValidationError

    from game.online.api.tournaments import MOST_ATTEMPTS, TournamentRules
    from game.online.errors import describe_error
    from tools.server.context import read_prizes
    from tools.server.tournaments.records import create_tournament

    if not 0 < attempts <= MOST_ATTEMPTS:
        raise typer.BadParameter(f"it is from 1 to {MOST_ATTEMPTS}", param_hint="--attempts")
    start = _parse_time(opens) if opens else time.time()
    window = start, start + hours * 3600
    if hours > 0 and window[1] <= time.time():
        raise typer.BadParameter("it would have closed already", param_hint="--opens")
    prizes = _parse_prizes(prize) if prize else read_prizes()["tournament"]
    fields = {"hero": hero, "mode": mode, "difficulty": difficulty, "stage": stage}
    try:
        rules = TournamentRules(**fields, mutators=tuple(mutator or ()), seconds=seconds)
    except ValidationError as error:
        raise typer.BadParameter(describe_error(error)) from None
    content = load_content()
    with host_database(context, db) as database, database.write() as sql:
        made = create_tournament(sql, content, name, window, attempts, rules, prizes, seed=seed)
    typer.echo(f"It is open from {' to '.join(map(_format_time, window))} UTC.", err=True)
    typer.echo(made)


@app.command("list")
def list_tournaments(context: typer.Context, db: DbOption = None) -> None:
    """List every tournament, the clubs' too. Times are in UTC."""
    from tools.server.tournaments.records import entrant_count, select_tournaments

    with host_database(context, db) as database, database.read() as sql:
        for one in select_tournaments(sql, "ORDER BY opens"):
            typer.echo(
                f"{one.id}  {one.state(time.time()):8}  {_format_time(one.opens)} to"
                f" {_format_time(one.closes)}  {entrant_count(sql, one.id):4} players"
                f"  {'club' if one.club else 'host'}  {one.name}"
            )


@app.command()
def standings(
    context: typer.Context,
    tournament: TournamentId,
    csv: Annotated[Path | None, Option(help="Also write them to this file.")] = None,
    db: DbOption = None,
) -> None:
    """Show everyone who signed up, by their best attempt."""
    from tools.csv_rows import write_csv
    from tools.server.tournaments.standings import places_in, standing_of

    with host_database(context, db) as database, database.read() as sql:
        found = _find(sql, tournament)
        entries = [standing_of(sql, place, True) for place in places_in(sql, found.id, 0)]
    rows = []
    for entry in entries:
        result = entry.result
        scored = (result.hero, result.wave, result.cleared_ticks, result.kills) if result else ()
        rows.append([entry.rank, entry.player.name, entry.used, entry.run, *(scored or [None] * 4)])
        summary = f"wave {result.wave}, {result.kills} kills" if result else "no result"
        typer.echo(f"{entry.rank or '-':>4}  {summary:24}  {entry.used} used  {entry.player.name}")
    if csv:
        headings = "rank", "name", "attempts", "run", "hero", "wave", "cleared_ticks", "kills"
        write_csv(csv, headings, rows)


@app.command()
def cancel(context: typer.Context, tournament: TournamentId, db: DbOption = None) -> None:
    """Remove a tournament and its standings. Prizes that it has awarded stay."""
    with host_database(context, db) as database, database.write() as sql:
        sql.change("DELETE FROM tournaments WHERE id = ?", _find(sql, tournament).id)


def _find(sql: "SqlConnection", tournament: str) -> "StoredTournament":
    from tools.server.tournaments.records import select_tournaments

    if not (found := select_tournaments(sql, "WHERE id = ?", tournament.strip().lower())):
        fail("there is no tournament with that id. `lanternhold server tournament list` shows ids")
    return found[0]


def _parse_time(text: str) -> float:
    try:
        given = datetime.fromisoformat(" ".join(text.upper().split()))
        if not 2000 <= given.year < 3000:
            raise ValueError
    except ValueError:
        why = 'write it as "2027-03-06 18:00", with an offset such as +08:00 if it is not UTC'
        raise typer.BadParameter(why, param_hint="--opens") from None
    return given.replace(tzinfo=given.tzinfo or UTC).timestamp()


def _format_time(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M}"


def _parse_prizes(texts: list[str]) -> list["RankPrize"]:
    from data.schema.progress.goals import Reward
    from game.online.api.tournaments import MOST_PRIZES
    from game.online.protocol import RankPrize
    from game.profile.boards import MAX_SERVER_REWARD

    gems_by_rank = {}
    for text in texts:
        numbers = [part.strip() for part in text.split("=")]
        is_pair = len(numbers) == 2 and all(n.isdecimal() and len(n) < 7 for n in numbers)
        rank, gems = map(int, numbers) if is_pair else (0, 0)
        if not (rank and 0 < gems <= MAX_SERVER_REWARD) or len(texts) > MOST_PRIZES:
            raise typer.BadParameter(
                f"give up to {MOST_PRIZES} such as 3=50, each of 1 to {MAX_SERVER_REWARD} gems",
                param_hint="--prize",
            )
        gems_by_rank[rank] = gems
    return [RankPrize(rank=rank, reward=Reward(gems=gems)) for rank, gems in gems_by_rank.items()]
