"""The pace of some careers: their first runs, their length, and when each thing opens."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean
from typing import NamedTuple

from game import Content
from tools.balance.careers.player import HEADLINES, Career, UnlockMoment, things_to_open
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
from tools.balance.targets import Bounds

FIRST_RUNS = 15
"""Each of these should open something."""
HOURS_TO_ALL = 25.0, 40.0
"""The aim for the last headline."""
_HEADLINE_NOTE = "A headline is a hero, a weapon, a stage, a resident or a building's step."


class _Pace(NamedTuple):
    label: str
    value: Estimate
    aim: Bounds | None = None


def add_pace(report: StudyReport, content: Content, careers: Sequence[Career]) -> None:
    sorts = things_to_open(content)
    wanted = sum(sort in HEADLINES for sort in sorts.values())
    headlines = [_headlines(career, sorts) for career in careers]
    last = [found[-1] for found in headlines if found]
    runs = [sorted({0, *(one.run for one in found)}) for found in headlines]

    def first_runs(openings: Sequence[UnlockMoment]) -> int:
        return len({one.run for one in openings if one.run <= FIRST_RUNS})

    figures = {
        "first_runs_with_an_unlock": _Pace(
            f"of the first {FIRST_RUNS} runs, those that open something",
            median(first_runs(career.openings) for career in careers),
            (FIRST_RUNS, FIRST_RUNS),
        ),
        "first_runs_with_a_headline": _Pace(
            "those that open a headline", median(map(first_runs, headlines))
        ),
        "headlines": _Pace(f"headlines opened, of {wanted}", median(map(len, headlines))),
        "hours_to_last": _Pace("hours to the last", median(x.hours for x in last), HOURS_TO_ALL),
        "runs_to_last": _Pace("runs to the last", median(one.run for one in last)),
        "longest_wait": _Pace(
            "most runs from one headline to the next",
            median(max((b - a for a, b in pairwise(one)), default=0) for one in runs),
        ),
        "gold_a_run": _Pace(
            "gold banked by a run", median(fmean(one.banked) for one in careers if one.banked)
        ),
    }
    report.findings["pace"] = {name: figure.value for name, figure in figures.items()}
    table = ReportTable(("", "median", "aim", ""), list(map(_pace_row, figures.values())))
    plot = _by_hour(careers, sorts)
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
    sorts, openings = things_to_open(content), defaultdict[str, list[UnlockMoment]](list)
    for career in careers:
        for one in career.openings:
            openings[one.key].append(one)
    runs = {key: median(one.run for one in openings[key]) for key in sorts}
    hours = {key: median(one.hours for one in openings[key]) for key in sorts}
    report.findings["unlocks"] = {
        key: {"careers": len(openings[key]), "runs": runs[key], "hours": hours[key]}
        for key in sorts
    }
    in_order = sorted(filter(openings.get, sorts), key=lambda key: hours[key].value or 0)

    def table(keys: list[str], printed: int | None) -> ReportTable:
        rows: list[Row] = [
            (
                _name(content, key),
                sorts[key],
                EstimateCell(runs[key]),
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
    for key in (key for key in sorts if not openings[key]):
        never[sorts[key]].append(_name(content, key))
    rows: list[Row] = [(sort, len(names), ", ".join(names)) for sort, names in never.items()]
    note = "No career opened these: the kept runs never do their deeds."
    report.sections += [
        ReportSection("Headlines", "", table(headlines, None), plots if headlines else ()),
        ReportSection("Other unlocks", "", table(others, 0)),
        ReportSection("Not reached", note, ReportTable(("sort", "count", "names"), rows, 0)),
    ]


def _pace_row(figure: _Pace) -> Row:
    if not figure.aim:
        return figure.label, EstimateCell(figure.value), "", ""
    low, high = figure.aim
    missed = FlagsCell([] if low <= (figure.value.value or 0) <= high else ["missed"])
    aim = f"{low:g}" if low == high else f"{low:g}-{high:g}"
    return figure.label, EstimateCell(figure.value), aim, missed


def _headlines(career: Career, sorts: dict[str, str]) -> list[UnlockMoment]:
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
