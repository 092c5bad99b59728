"""Reads the histories that players export."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from tools.balance.errors import LabError
from tools.balance.trials.run_trial import MeasuredRun
from tools.balance.work.progress import ProgressLine

FORMAT = 1
MAX_BYTES, MAX_FILES, MAX_FIGURE = 64 * 2**20, 10_000, 1e100
Seconds = Annotated[float, Field(ge=0, le=1e11)]


class JournalNote(BaseModel):
    at: Seconds
    sitting: str
    what: str
    key: str = ""


class ExportedRun(MeasuredRun):
    started: Seconds
    ended: Seconds
    sitting: str
    choosing: list[Seconds] = []
    rating: dict[str, Annotated[int, Field(ge=1, le=10)]] = {}
    split_name: str = ""
    side: str = ""
    """Only a server's figures have these two."""

    @model_validator(mode="after")
    def _check_figures(self) -> Self:
        result = self.result
        figures = [*dict(result).values(), *self.levels]
        figures += (*result.damage_dealt.values(), *result.damage_taken.values())
        figures += (figure for log in self.waves for figure in dict(log).values())
        if any(isinstance(one, int | float) and not abs(one) <= MAX_FIGURE for one in figures):
            raise ValueError(f"a figure is over {MAX_FIGURE:g}")
        return self


class _Versioned(BaseModel):
    format: Annotated[int, Field(ge=1)]


class HistoryExport(_Versioned):
    """Keys that the lab has no use for are ignored."""

    runs: list[ExportedRun]
    journal: list[JournalNote]

    def activity_times(self) -> list[tuple[float, str]]:
        """Each time at which the player is known to have been playing, and its session's id."""
        ran = ((at, run.sitting) for run in self.runs for at in (run.started, run.ended))
        return sorted([*ran, *((note.at, note.sitting) for note in self.journal)])


def read_players(paths: Sequence[Path]) -> list[HistoryExport]:
    """One export for each player, identified by their first session: the one with most records."""
    if len(paths) > MAX_FILES:
        raise LabError(f"{len(paths):,} files were given, and the most is {MAX_FILES:,}")
    players: dict[str, HistoryExport] = {}
    progress = ProgressLine("files", len(paths), 0)
    for export in map(_read_export, paths):
        progress.advance()
        if first := next((one.sitting for one in export.journal or export.runs), None):
            players[first] = max(players.get(first, export), export, key=_record_counts)
    return [players[first] for first in sorted(players)]


def _record_counts(export: HistoryExport) -> tuple[int, int, int]:
    return len(export.journal), len(export.runs), sum(len(run.rating) for run in export.runs)


def _read_export(path: Path) -> HistoryExport:
    with path.open("rb") as file:
        raw = file.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise LabError(f"{path}: a history is at most {MAX_BYTES >> 20} MB")
    try:
        text = raw.decode("utf-8-sig")
        if (version := _Versioned.model_validate_json(text).format) > FORMAT:
            raise LabError(f"{path}: format {version} is from a later release; this reads {FORMAT}")
        return HistoryExport.model_validate_json(text)
    except UnicodeDecodeError:
        raise LabError(f"{path}: not UTF-8 text, as an exported history is") from None
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))[:100]
        why = f"{where!r}: {first['msg']}" if where else first["msg"]
        raise LabError(f"{path}: not an exported history ({why})") from None
