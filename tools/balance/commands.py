"""`lanternhold balance ...`. Each imports its study late, so that no other command waits."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from game import load_content
from tools.balance.options import (
    CareerOptions,
    ExecutorOptions,
    Names,
    ReportOptions,
    RunMatrix,
    Seed,
)
from tools.options import expand_option_groups

NO_PACK = "base"
app = typer.Typer(help="Measure the game with bots.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
@expand_option_groups
def draft(
    executor_options: ExecutorOptions,
    report_options: ReportOptions,
    hero: Annotated[Names, Option(help="Who is dealt to. Repeatable. [default: all]")] = None,
    hands: Annotated[int, Option(min=1, max=5000, help="Hands for each hero and level.")] = 100,
    seed: Seed = 0,
) -> None:
    """Preview every card, and the odds at which cards are dealt at each level."""
    from tools.balance.studies.draft import study_draft
    from tools.balance.study_runner import make_executor, run_study

    content = load_content(report_options.pack or [])
    run_study(
        "draft",
        report_options,
        lambda: study_draft(make_executor(executor_options), content, hero or [], seed, hands),
    )


@app.command()
@expand_option_groups
def perks(
    executor_options: ExecutorOptions,
    report_options: ReportOptions,
    perk: Annotated[Names, Option(help="Try only this perk. Repeatable.")] = None,
    hero: Annotated[str | None, Option(help="Who fights. [default: who suits the perk]")] = None,
    fights: Annotated[int, Option(min=1, help="Fights for each perk, in the usual setting.")] = 5,
    seed: Seed = 0,
) -> None:
    """Try each perk in short fights, beside the same fights without it."""
    from tools.balance.studies.perks import study_perks
    from tools.balance.study_runner import make_executor, run_study

    content = load_content(report_options.pack or [])
    only = perk or []
    run_study(
        "perks",
        report_options,
        lambda: study_perks(make_executor(executor_options), content, only, hero, seed, fights),
    )


@app.command()
@expand_option_groups
def picks(
    executor_options: ExecutorOptions,
    report_options: ReportOptions,
    hero: Annotated[Names, Option(help="Who drafts. Repeatable. [default: all]")] = None,
    builds: Annotated[int, Option(min=1, help="Builds to draft, in all.")] = 16,
    fights: Annotated[bool, Option(help="Without fights it only counts SYNERGY.")] = True,
    seed: Seed = 0,
) -> None:
    """Measure the power that each pick of an act adds, and how often SYNERGY shows."""
    from tools.balance.studies.picks import study_picks
    from tools.balance.study_runner import make_executor, run_study

    content, only = load_content(report_options.pack or []), hero or []
    run_study(
        "picks",
        report_options,
        lambda: study_picks(make_executor(executor_options), content, only, seed, builds, fights),
    )


@app.command()
@expand_option_groups
def towers(
    executor_options: ExecutorOptions,
    report_options: ReportOptions,
    map: Annotated[Names, Option(help="Try only this map. Repeatable.")] = None,
    fights: Annotated[int, Option(min=0, help="Fights for each tower on each plot.")] = 10,
    counters: Annotated[bool, Option(help="Try each tower and branch on each counter.")] = True,
    seed: Seed = 0,
) -> None:
    """Try each tower and branch against each counter, and each tower alone on each plot."""
    from tools.balance.studies.towers import study_towers
    from tools.balance.study_runner import make_executor, run_study

    content = load_content(report_options.pack or [])
    only = map or []
    run_study(
        "towers",
        report_options,
        lambda: study_towers(
            make_executor(executor_options), content, only, seed, fights, counters
        ),
    )


@app.command()
@expand_option_groups
def runs(
    matrix: RunMatrix, executor_options: ExecutorOptions, report_options: ReportOptions
) -> None:
    """Let bots play whole runs: clear rates, pace, picks and builds."""
    from tools.balance.studies.runs import study_runs
    from tools.balance.study_runner import make_executor, run_study

    content = load_content(report_options.pack or [])
    run_study(
        "runs", report_options, lambda: study_runs(make_executor(executor_options), content, matrix)
    )


@app.command()
@expand_option_groups
def night(
    matrix: RunMatrix, executor_options: ExecutorOptions, report_options: ReportOptions
) -> None:
    """Watch bots' runs wave by wave: the horde, the light, bosses and deaths."""
    from tools.balance.studies.night import study_night
    from tools.balance.study_runner import make_executor, run_study

    content = load_content(report_options.pack or [])
    run_study(
        "night",
        report_options,
        lambda: study_night(make_executor(executor_options), content, matrix),
    )


@app.command()
@expand_option_groups
def career(
    career_options: CareerOptions, executor_options: ExecutorOptions, report_options: ReportOptions
) -> None:
    """Measure the runs and hours to each unlock, on a scratch profile."""
    from tools.balance.studies.career import study_career
    from tools.balance.study_runner import make_executor, run_study

    content = load_content(report_options.pack or [])
    run_study(
        "career",
        report_options,
        lambda: study_career(make_executor(executor_options), content, career_options),
    )


@app.command()
@expand_option_groups
def ab(
    a: Annotated[Path, Argument(help=f"A pack, or {NO_PACK} for none.")],
    b: Annotated[Path, Argument(help="The other.")],
    matrix: RunMatrix,
    executor_options: ExecutorOptions,
    report_options: ReportOptions,
) -> None:
    """Play two packs on the same seeds, and say whether they differ by more than noise."""
    from tools.balance.studies.ab import study_ab
    from tools.balance.study_runner import make_executor, run_study

    own = [[] if str(side).strip().lower() == NO_PACK else [side] for side in (a, b)]
    first, second = (load_content([*(report_options.pack or []), *own_packs]) for own_packs in own)
    run_study(
        "ab",
        report_options,
        lambda: study_ab(make_executor(executor_options), first, second, matrix),
    )


@app.command()
@expand_option_groups
def history(
    report_options: ReportOptions,
    files: Annotated[list[Path] | None, Argument(help="Histories that players exported.")] = None,
    server: Annotated[
        str | None, Option(metavar="URL", help="Read this server's figures, in place of files.")
    ] = None,
    key: Annotated[
        str | None,
        Option(envvar="LANTERNHOLD_FIGURES_KEY", help="From `lanternhold server figures-key`."),
    ] = None,
    csv: Annotated[Path | None, Option(help="Also write a row for each run to this file.")] = None,
) -> None:
    """Measure real players' runs and habits, and judge a server's splits."""
    from tools.balance.server_figures import read_server
    from tools.balance.studies.history import study_history, study_server
    from tools.balance.study_runner import run_study

    if bool(files) == bool(server):
        raise typer.BadParameter("give either exported histories or --server")
    for flag, output in (("--report", report_options.report), ("--csv", csv)):
        if output and output.resolve() in {file.resolve() for file in files or ()}:
            raise typer.BadParameter("that is one of the histories", param_hint=flag)
    if server and not key:
        why = "a server's figures need it; its host gets one from `lanternhold server figures-key`"
        raise typer.BadParameter(why, param_hint="--key")
    content = load_content(report_options.pack or [])
    run_study(
        "history",
        report_options,
        lambda: (
            study_server(content, read_server(server, key), csv)
            if server and key
            else study_history(content, files or [], csv)
        ),
    )
