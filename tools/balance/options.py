"""The options that the lab's commands share. Importing this module imports none of the lab."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Option

from data.schema.fields import MOST_DEPTH
from tools.options import MOST_SEED, PIECE_FORM, WITH, Json, Packs, PushOn, finite

Seed = Annotated[int, Option(min=0, max=MOST_SEED, help="The first seed.")]
Names = list[str] | None


@dataclass(frozen=True)
class ReportOptions:
    pack: Packs = None
    as_json: Json = False
    report: Annotated[
        Path | None,
        Option("--report", "-o", dir_okay=False, help="The page. [default: balance-COMMAND.html]"),
    ] = None


@dataclass(frozen=True)
class ExecutorOptions:
    jobs: Annotated[int | None, Option(min=1, help="Processes. [default: every core]")] = None
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on this Dask scheduler instead.")
    ] = None
    fresh: Annotated[bool, Option("--fresh", help="Ignore cached results.")] = False


@dataclass(frozen=True)
class RunMatrix:
    """The runs to play: every combination of these options."""

    hero: Annotated[Names, Option(help="Repeatable. [default: all]")] = None
    weapon: Annotated[
        Names, Option(help="For the heroes who have it. Repeatable, or all. [default: the usual]")
    ] = None
    party: Annotated[Names, WITH] = None
    difficulty: Annotated[Names, Option(help="Repeatable, or all.")] = None
    bot: Annotated[Names, Option(help="Repeatable, or all. [default: skilled]")] = None
    mode: Annotated[Names, Option(help="Repeatable, or all.")] = None
    build: Annotated[
        Names, Option(help="Suggest this build, to the hero that suits it. Repeatable, or all.")
    ] = None
    map: Annotated[Names, Option(help="A Siege's map. Repeatable, or all.")] = None
    depth: Annotated[
        list[int] | None, Option(min=0, max=MOST_DEPTH, help="A Siege's depth. Repeatable.")
    ] = None
    gear_depth: Annotated[
        int | None,
        Option(min=0, max=MOST_DEPTH, help="Wear the best from five clears of this depth."),
    ] = None
    gear: Annotated[Names, Option(metavar=PIECE_FORM, help="Wear it in a Siege. Repeatable.")] = (
        None
    )
    only_tower: Annotated[
        Names, Option(help="In a Siege, only this tower can be built. Repeatable, or all.")
    ] = None
    still: Annotated[bool, Option("--still", help="The hero never moves.")] = False
    mutator: Annotated[Names, Option(help="Add it to every run. Repeatable.")] = None
    grant: Annotated[
        Names, Option(metavar="KIND.ID[=LEVEL]", help="Start every run with it. Repeatable.")
    ] = None
    pact: Annotated[
        Names, Option(metavar="ID[=RANK]", help="Take it in every run. Repeatable.")
    ] = None
    stage: Annotated[Names, Option(help="The starting stage. Repeatable, or all.")] = None
    anchored: Annotated[bool, Option("--anchored", help="Take the anchored stance.")] = False
    wave: Annotated[int, Option(min=1, max=10_000, help="Start at this wave.")] = 1
    push_on: PushOn = False
    runs: Annotated[int, Option(min=1, help="Seeds for each combination.")] = 10
    seed: Seed = 0
    seconds: Annotated[
        float, Option(min=1, max=10**6, callback=finite, help="Stop each run at this time.")
    ] = 3600
    chase: Annotated[
        bool, Option("--chase", help="Take the cards of --build whenever they are dealt.")
    ] = False


@dataclass(frozen=True)
class CareerOptions:
    kept: Annotated[
        Path | None,
        Option(dir_okay=False, help="Use the runs in this file. If there is none, write it."),
    ] = None
    hero: Annotated[Names, Option(help="Whose runs to play. Repeatable. [default: all]")] = None
    stage: Annotated[Names, Option(help="Where to play them. Repeatable. [default: all]")] = None
    runs: Annotated[int, Option(min=1, help="Runs to play for each hero and stage.")] = 1
    seconds: Annotated[
        float, Option(min=1, max=10**6, callback=finite, help="Stop each run at this time.")
    ] = 3600
    seed: Seed = 0
    careers: Annotated[int, Option(min=1, max=1000, help="Careers to make of those runs.")] = 6
    learning: Annotated[
        int, Option(min=0, max=1000, help="The first runs, which are lost a wave later each.")
    ] = 7
    hours: Annotated[
        float, Option(min=0.01, max=1000, callback=finite, help="Stop each career at this time.")
    ] = 60
