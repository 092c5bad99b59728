"""From a command's options to its printed summary and its page."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import typer

from data.home import home
from tools.balance.errors import LabError, require
from tools.balance.options import Output, Work
from tools.balance.report.parts import Report
from tools.balance.report.text import as_text
from tools.balance.work.crew import Crew

INTERRUPTED = 130


def crew_for(work: Work) -> Crew:
    if work.scheduler is not None:
        require("distributed", "cluster", "--scheduler")
    return Crew(home() / "lab", work.jobs, work.scheduler, work.fresh)


def publish(command: str, output: Output, study: Callable[[], Report]) -> None:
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
