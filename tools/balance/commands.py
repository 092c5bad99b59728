"""`lanternhold balance ...`. Each imports its study late, so that no other command waits."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from game import load_content
from tools.balance.options import Lineup, Names, Output, Seed, Work
from tools.cli.options import spread

BARE = "base"
app = typer.Typer(help="Measure the game with bots.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
@spread
def draft(
    work: Work,
    output: Output,
    hero: Annotated[Names, Option(help="Who is dealt to. Repeatable. [default: all]")] = None,
    hands: Annotated[int, Option(min=1, max=5000, help="Hands for each hero and level.")] = 100,
    seed: Seed = 0,
) -> None:
    """Preview every card, and the odds at which cards are dealt at each level."""
    from tools.balance.lab import crew_for, publish
    from tools.balance.studies.draft import study_draft

    content = load_content(output.pack or [])
    publish("draft", output, lambda: study_draft(crew_for(work), content, hero or [], seed, hands))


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
    only = perk or []
    publish("perks", output, lambda: study_perks(crew_for(work), content, only, hero, seed, fights))


@app.command()
@spread
def towers(
    work: Work,
    output: Output,
    map: Annotated[Names, Option(help="Try only this map. Repeatable.")] = None,
    fights: Annotated[int, Option(min=1, help="Fights for each tower on each plot.")] = 10,
    seed: Seed = 0,
) -> None:
    """Try each tower alone on each plot of a Siege."""
    from tools.balance.lab import crew_for, publish
    from tools.balance.studies.towers import study_towers

    content = load_content(output.pack or [])
    only = map or []
    publish("towers", output, lambda: study_towers(crew_for(work), content, only, seed, fights))


@app.command()
@spread
def runs(lineup: Lineup, work: Work, output: Output) -> None:
    """Let bots play whole runs: clear rates, pace, picks and builds."""
    from tools.balance.lab import crew_for, publish
    from tools.balance.studies.runs import study_runs

    content = load_content(output.pack or [])
    publish("runs", output, lambda: study_runs(crew_for(work), content, lineup))


@app.command()
@spread
def ab(
    a: Annotated[Path, Argument(help=f"A pack, or {BARE} for none.")],
    b: Annotated[Path, Argument(help="The other.")],
    lineup: Lineup,
    work: Work,
    output: Output,
) -> None:
    """Play two packs on the same seeds, and say whether they differ by more than noise."""
    from tools.balance.lab import crew_for, publish
    from tools.balance.studies.ab import study_ab

    own = [[] if str(side).strip().lower() == BARE else [side] for side in (a, b)]
    first, second = (load_content([*(output.pack or []), *packs]) for packs in own)
    publish("ab", output, lambda: study_ab(crew_for(work), first, second, lineup))


@app.command()
@spread
def history(
    files: Annotated[list[Path], Argument(help="Histories that players exported.")], output: Output
) -> None:
    """Measure real players' runs and habits."""
    from tools.balance.lab import publish
    from tools.balance.studies.history import study_history

    if output.report and output.report.resolve() in {file.resolve() for file in files}:
        raise typer.BadParameter("that is one of the histories", param_hint="--report")
    content = load_content(output.pack or [])
    publish("history", output, lambda: study_history(content, files))
