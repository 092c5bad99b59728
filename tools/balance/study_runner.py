"""From a command's options to its printed summary and its page."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import typer

from data.home import home
from tools.balance.errors import LabError, require
from tools.balance.options import ExecutorOptions, ReportOptions
from tools.balance.report.parts import StudyReport
from tools.balance.report.text import as_text
from tools.balance.work.executor import JobExecutor

INTERRUPTED = 130


def make_executor(work: ExecutorOptions) -> JobExecutor:
    if work.scheduler is not None:
        require("distributed", "cluster", "--scheduler")
    return JobExecutor(home() / "lab", work.jobs, work.scheduler, work.fresh)


def run_study(command: str, output: ReportOptions, study: Callable[[], StudyReport]) -> None:
    """Whatever can be refused is refused before the work begins."""
    path = output.report or Path(f"balance-{command}.html")
    try:
        require("matplotlib", "lab", "lanternhold balance")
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
        raise typer.Exit(INTERRUPTED) from None
    typer.echo(f"Wrote {path}", err=True)
