"""The pace of some careers: their first runs, their length, and when each thing opens."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean

from game import Content
from tools.balance.careers.player import HEADLINES, Career, Opening, things_to_open
from tools.balance.estimates import Estimate, mean, median, share
from tools.balance.report.parts import (
    BarChart,
    EstimateCell,
    FlagsCell,
    LineChart,
    ReportSection,
    ReportTable,
    Row,
    StudyReport,
)

FIRST_RUNS = 15
"""Each of these should open a headline."""
HOURS_TO_ALL = 25.0, 40.0
"""The aim for the last headline."""
_HEADLINE_NOTE = "A headline is a hero, a weapon, a stage, a resident or a building's step."


def add_pace(report: StudyReport, content: Content, careers: Sequence[Career]) -> None:
    sorts = things_to_open(content)
    wanted = sum(sort in HEADLINES for sort in sorts.values())
    headlines = [_headlines(career, sorts) for career in careers]
    whole = [found[-1] for found in headlines if found and len(found) == wanted]
    runs = [sorted({0, *(one.run for one in found)}) for found in headlines]
    figures = {
        "finished": share(len(found) == wanted for found in headlines),
        "hours_to_all": median(last.hours for last in whole),
        "runs_to_all": median(last.run for last in whole),
        "first_runs_with_a_headline": mean(sum(0 < n <= FIRST_RUNS for n in one) for one in runs),
        "longest_wait": median(max((b - a for a, b in pairwise(one)), default=0) for one in runs),
        "gold_a_run": mean(fmean(career.banked) for career in careers if career.banked),
    }
    low, high = HOURS_TO_ALL
    hours, first = figures["hours_to_all"].value, figures["first_runs_with_a_headline"].value
    missed = {
        "hours_to_all": len(whole) < len(careers) or not low <= (hours or 0) <= high,
        "first_runs_with_a_headline": (first or 0) < FIRST_RUNS,
    }
    labels = {
        "finished": ("careers that open every headline", ""),
        "hours_to_all": ("hours to the last headline", f"{low:g}-{high:g}"),
        "runs_to_all": ("runs to the last headline", ""),
        "first_runs_with_a_headline": (f"of the first {FIRST_RUNS} runs, those with one", "all"),
        "longest_wait": ("most runs from one to the next", ""),
        "gold_a_run": ("gold banked by a run", ""),
    }
    rows: list[Row] = [
        (
            label,
            EstimateCell(figures[name], "share" if name == "finished" else "number"),
            aim,
            FlagsCell(["missed"] if missed.get(name) else []),
        )
        for name, (label, aim) in labels.items()
    ]
    report.findings["pace"] = figures
    table, plot = ReportTable(("", "measured", "aim", ""), rows), _by_hour(careers, sorts)
    report.sections.append(ReportSection("The pace", _HEADLINE_NOTE, table, [plot]))


def add_first_runs(report: StudyReport, content: Content, careers: Sequence[Career]) -> None:
    sorts = things_to_open(content)
    headlines = [_headlines(career, sorts) for career in careers]
    shares = {
        run: share(any(one.run == run for one in found) for found in headlines)
        for run in range(1, FIRST_RUNS + 1)
    }
    rows: list[Row] = [
        (
            run,
            EstimateCell(opened, "share"),
            ", ".join(_name(content, one.key) for one in headlines[0] if one.run == run) or "-",
        )
        for run, opened in shares.items()
    ]
    report.findings["first_runs"] = shares
    table = ReportTable(("run", "careers with a headline", "in the first career"), rows)
    plot = LineChart("run", "careers with a headline", "share", {"careers": shares})
    report.sections.append(ReportSection("The first runs", _HEADLINE_NOTE, table, [plot]))


def add_unlocks(report: StudyReport, content: Content, careers: Sequence[Career]) -> None:
    sorts, openings = things_to_open(content), defaultdict[str, list[Opening]](list)
    for career in careers:
        for one in career.openings:
            openings[one.key].append(one)
    unlocks = {
        key: {
            "careers": len(openings[key]),
            "runs": median(one.run for one in openings[key]),
            "hours": median(one.hours for one in openings[key]),
        }
        for key in sorts
    }
    report.findings["unlocks"] = unlocks
    hours = {key: median(one.hours for one in found) for key, found in openings.items() if found}
    in_order = sorted(hours, key=lambda key: hours[key].value or 0)

    def table(keys: list[str], printed: int | None) -> ReportTable:
        rows: list[Row] = [
            (
                _name(content, key),
                sorts[key],
                EstimateCell(median(one.run for one in openings[key])),
                EstimateCell(hours[key]),
                f"{len(openings[key])} of {len(careers)}",
            )
            for key in keys
        ]
        return ReportTable(("unlock", "sort", "runs", "hours", "careers"), rows, printed)

    headlines = [key for key in in_order if sorts[key] in HEADLINES]
    others = [key for key in in_order if sorts[key] not in HEADLINES]
    plots = [BarChart("hours", "number", [(_name(content, k), hours[k]) for k in headlines])]
    never = defaultdict[str, list[str]](list)
    for key in (key for key in sorts if key not in hours):
        never[sorts[key]].append(_name(content, key))
    rows: list[Row] = [(sort, len(names), ", ".join(names)) for sort, names in never.items()]
    note = "No career opened these. The model plays no Siege, no pacts and only one difficulty."
    report.sections += [
        ReportSection("Headlines", "", table(headlines, None), plots if headlines else ()),
        ReportSection("Other unlocks", "", table(others, 0)),
        ReportSection("Not reached", note, ReportTable(("sort", "count", "names"), rows)),
    ]


def _headlines(career: Career, sorts: dict[str, str]) -> list[Opening]:
    return [one for one in career.openings if sorts[one.key] in HEADLINES]


def _by_hour(careers: Sequence[Career], sorts: dict[str, str]) -> LineChart:
    last = ceil(max((hours for career in careers for hours in career.hours), default=0))

    def opened(sort: str, hour: int) -> Estimate:
        return mean(
            sum(sorts[one.key] == sort and one.hours <= hour for one in career.openings)
            for career in careers
        )

    lines = {sort: {hour: opened(sort, hour) for hour in range(last + 1)} for sort in HEADLINES}
    return LineChart("hours", "opened", "number", lines)


def _name(content: Content, key: str) -> str:
    key, _, step = key.partition("#")
    return f"{content.entry(key).name} {step}".strip()
