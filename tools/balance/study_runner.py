"""Runs a study for a command, prints its summary and writes its HTML page."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import typer

from data.home import home
from tools.balance.errors import LabError, require_extra
from tools.balance.options import ExecutorOptions, ReportOptions
from tools.balance.report.parts import StudyReport
from tools.balance.report.text import as_text
from tools.balance.work.executor import JobExecutor

INTERRUPTED_STATUS = 130


def make_executor(options: ExecutorOptions) -> JobExecutor:
    if options.scheduler is not None:
        require_extra("distributed", "cluster", "--scheduler")
    return JobExecutor(home() / "lab", options.jobs, options.scheduler, options.fresh)


def run_study(command: str, output: ReportOptions, study: Callable[[], StudyReport]) -> None:
    """Checks the output path and the dependencies first, so that no work is wasted."""
    path = output.report or Path(f"balance-{command}.html")
    try:
        require_extra("matplotlib", "lab", "lanternhold balance")
        if not path.parent.is_dir():
            raise LabError(f"{path.parent}: no such folder")
        report = study()
        summary = json.dumps(report.findings, default=asdict) if output.as_json else as_text(report)
        typer.echo(summary)
        from tools.balance.report.page import as_page

        path.write_text(as_page(report), "utf-8")
    except LabError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        typer.echo("\nStopped. Finished work is kept, and the same command resumes.", err=True)
        raise typer.Exit(INTERRUPTED_STATUS) from None
    typer.echo(f"Wrote {path}", err=True)
