"""Helpers for tests of figures."""

import json
from functools import cache
from pathlib import Path

from game.online.api.figures import RunFigures
from game.online.figures.summaries import summary_of
from game.profile import RunRecord


@cache
def _sample():
    export = Path(__file__).parents[2] / "game/profile/samples/export_1.json"
    run = json.loads(export.read_text("utf-8"))["runs"][0]
    earned = {"choosing": run["choosing"], "picked": run["picked"], "pace": run}
    return summary_of(RunRecord.model_validate(run | {"earned": earned}))


def summary(**fields):
    """That of a real run, with these fields changed."""
    return RunFigures.model_validate(_sample().model_dump() | {"ranked": False} | fields)
