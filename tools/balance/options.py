"""The options that the lab's commands share. Importing this module imports none of the lab."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from tools.cli.options import MOST_SEED, Json, Packs, finite

Seed = Annotated[int, Option(min=0, max=MOST_SEED, help="The first seed.")]
Names = list[str] | None


@dataclass(frozen=True)
class Output:
    pack: Packs = None
    as_json: Json = False
    report: Annotated[
        Path | None,
        Option("--report", "-o", dir_okay=False, help="The page. [default: balance-COMMAND.html]"),
    ] = None


@dataclass(frozen=True)
class Work:
    jobs: Annotated[int | None, Option(min=1, help="Processes. [default: every core]")] = None
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on this Dask scheduler instead.")
    ] = None
    fresh: Annotated[bool, Option("--fresh", help="Do kept work again.")] = False


@dataclass(frozen=True)
class Lineup:
    hero: Annotated[Names, Option(help="Repeatable. [default: all]")] = None
    difficulty: Annotated[Names, Option(help="Repeatable, or all.")] = None
    bot: Annotated[Names, Option(help="Repeatable, or all. [default: skilled]")] = None
    mode: Annotated[Names, Option(help="Repeatable, or all.")] = None
    build: Annotated[
        Names, Option(help="Suggest this build, to the hero that suits it. Repeatable, or all.")
    ] = None
    map: Annotated[Names, Option(help="A Siege's map. Repeatable, or all.")] = None
    gear: Annotated[
        Names, Option(metavar="ID[=RARITY][+AFFIX...]", help="Wear it in a Siege. Repeatable.")
    ] = None
    mutator: Annotated[Names, Option(help="Add it to every run. Repeatable.")] = None
    grant: Annotated[
        Names, Option(metavar="KIND.ID[=LEVEL]", help="Start every run with it. Repeatable.")
    ] = None
    runs: Annotated[int, Option(min=1, help="Seeds for each combination.")] = 10
    seed: Seed = 0
    seconds: Annotated[
        float, Option(min=1, max=10**6, callback=finite, help="Stop each run at this time.")
    ] = 3600


def spread(command: Callable[..., None]) -> Callable[..., None]:
    """Offers each parameter that is a dataclass as one option for each of its fields."""
    own = inspect.signature(command).parameters.values()
    groups: dict[str, Any] = {p.name: p.annotation for p in own if is_dataclass(p.annotation)}
    fields = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @wraps(command)
    def gathered(**given: Any) -> None:
        made = {n: group(**{f: given.pop(f) for f in fields[n]}) for n, group in groups.items()}
        command(**made, **given)

    flat = [p for p in own if p.name not in groups]
    flat += (p for group in fields.values() for p in group.values())
    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in flat]
    gathered.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    gathered.__annotations__ = {p.name: p.annotation for p in parameters}
    return gathered
