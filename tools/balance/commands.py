"""`lanternhold balance ...`. Each imports its study late, so that no other command waits."""

from typing import Annotated

import typer
from typer import Option

from game import load_content
from tools.balance.options import Lineup, Names, Output, Seed, Work, spread

app = typer.Typer(help="Measure the game with bots.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
@spread
def perks(
    work: Work,
    output: Output,
    perk: Annotated[Names, Option(help="Try only this perk. Repeatable.")] = None,
    hero: Annotated[str | None, Option(help="Who fights. [default: who suits the perk]")] = None,
    fights: Annotated[int, Option(min=1, help="Fights for each perk.")] = 100,
    seed: Seed = 0,
) -> None:
    """Try each perk in short fights, beside the same fights without it."""
    from tools.balance.lab import crew_for, publish
    from tools.balance.studies.perks import study_perks

    content = load_content(output.pack or [])
    publish(
        "perks",
        output,
        lambda: study_perks(crew_for(work), content, perk or [], hero, seed, fights),
    )


@app.command()
@spread
def runs(lineup: Lineup, work: Work, output: Output) -> None:
    """Let bots play whole runs: clear rates, pace, picks and builds."""
    from tools.balance.lab import crew_for, publish
    from tools.balance.studies.runs import study_runs

    content = load_content(output.pack or [])
    publish("runs", output, lambda: study_runs(crew_for(work), content, lineup))
