"""A night, wave by wave: the crowd, the hero and the lantern."""

import statistics
from collections.abc import Callable, Sequence

from components.units import HALF_WIDTH
from tools.balance.estimates import Estimate, bounded_mean, mean, median, share
from tools.balance.measures.figure import Figure
from tools.balance.night_targets import TARGETS
from tools.balance.report.parts import (
    Cell,
    EstimateCell,
    FlagsCell,
    LineChart,
    ReportSection,
    ReportTable,
    Row,
    StudyReport,
    Unit,
)
from tools.balance.trials.night_log import NightLog, NightWave

Waves = dict[int, dict[str, Figure]]
_CROWD = ("on_screen", "peak", "lit", "chaff", "halved", "threat", "threat_ratio")
_HERO = ("seconds", "x", "in_dark", "health", "taken", "level", "oil", "poured", "flares")


def add_night_waves(report: StudyReport, logs: Sequence[NightLog]) -> None:
    runs = [{wave.wave: wave for wave in log.waves if wave.on_screen} for log in logs]
    waves = {n: _figures(n, runs) for n in sorted({n for run in runs for n in run})}
    report.findings["waves"] = [
        {"wave": number} | {name: figure.as_json() for name, figure in figures.items()}
        for number, figures in waves.items()
    ]
    report.sections += [_crowd_section(waves), _hero_section(waves)]


def _figures(number: int, runs: list[dict[int, NightWave]]) -> dict[str, Figure]:
    """Samples come from every run that reached the wave, and totals from those that ended it."""
    reached = [run[number] for run in runs if number in run]
    whole = [wave for wave in reached if wave.finished]
    ratios = [
        run[number].threat / run[number - 1].threat
        for run in runs
        if number in run and run[number].finished and number - 1 in run and run[number - 1].threat
    ]

    def of_crowd(part: Callable[[NightWave], list[int]]) -> Estimate:
        return bounded_mean(sum(part(w)) / sum(w.on_screen) for w in reached if any(w.on_screen))

    found: dict[str, tuple[Estimate, Unit]] = {
        "on_screen": (median(statistics.median(w.on_screen) for w in reached), "number"),
        "peak": (median(max(w.on_screen) for w in reached), "number"),
        "lit": (of_crowd(lambda w: w.lit), "share"),
        "chaff": (of_crowd(lambda w: w.chaff), "share"),
        "halved": (share(w.halved for w in whole), "share"),
        "threat": (mean(w.threat for w in whole), "number"),
        "threat_ratio": (median(ratios), "ratio"),
        "seconds": (mean(w.seconds for w in whole), "number"),
        "x": (mean((statistics.fmean(w.x) for w in reached), signed=True), "signed"),
        "in_dark": (bounded_mean(statistics.fmean(w.in_dark) for w in reached), "share"),
        "health": (bounded_mean(statistics.fmean(w.health) for w in reached), "share"),
        "taken": (mean(w.taken for w in reached), "ratio"),
        "level": (mean(w.level for w in whole), "number"),
        "oil": (bounded_mean(statistics.fmean(w.oil) for w in reached if w.oil), "share"),
        "poured": (mean(w.poured for w in whole), "ratio"),
        "flares": (mean(w.flares for w in whole), "ratio"),
        "blackouts": (mean(w.blackouts for w in reached), "ratio"),
    }
    return {
        name: Figure(estimate, unit, TARGETS.for_wave(name, number), is_rate=name == "halved")
        for name, (estimate, unit) in found.items()
    }


def _crowd_section(waves: Waves) -> ReportSection:
    headings = ["wave", "runs"]
    for name in _CROWD:
        headings += [name.replace("_", " "), *(["target"] if name in TARGETS.waves else [])]
    rows = []
    for number, figures in waves.items():
        row: list[Cell] = [number, figures["on_screen"].estimate.n]
        for name in _CROWD:
            row += [_value(figures[name])]
            row += [figures[name].target] if name in TARGETS.waves else []
        missed = [name.replace("_", " ") for name in _CROWD if figures[name].met is False]
        rows.append([*row, FlagsCell([f"missed {', '.join(missed)}" if missed else "met"])])
    floors = {n: Estimate(band.least) for n in waves if (band := TARGETS.for_wave("on_screen", n))}
    plots = [
        LineChart(
            "wave", "monsters", "number", _lines(waves, "on_screen", "peak") | {"target": floors}
        ),
        LineChart("wave", "share", "share", _lines(waves, "lit", "chaff", "halved")),
        LineChart("wave", "monster health that arrives", "number", _lines(waves, "threat")),
    ]
    note = (
        "On screen and peak are the median run's. Lit and chaff are shares of those on screen."
        f" Halved is the share of runs in which kills halved the lit crowd within"
        f" {TARGETS.halved_within:g} s. Threat is the monster health that arrives in the wave,"
        " without bosses, and its ratio is to the wave before."
    )
    return ReportSection("The horde", note, ReportTable([*headings, ""], rows), plots)


def _hero_section(waves: Waves) -> ReportSection:
    names = (*_HERO, "blackouts")
    rows: list[Row] = [
        [n, *(_value(figures[name]) for name in names)] for n, figures in waves.items()
    ]
    table = ReportTable(["wave", *(name.replace("_", " ") for name in names)], rows)
    across = {
        number: Estimate((figures["x"].estimate.value or 0) / (2 * HALF_WIDTH) + 0.5)
        for number, figures in waves.items()
    }
    plots = [
        LineChart("wave", "share", "share", _lines(waves, "health", "oil")),
        LineChart("wave", "share", "share", {"way across": across} | _lines(waves, "in_dark")),
        LineChart("wave", "damage ÷ maximum health", "ratio", _lines(waves, "taken")),
        LineChart("wave", "a wave", "ratio", _lines(waves, "poured", "flares", "blackouts")),
    ]
    note = (
        "Means. x is the hero's place, with 0 at the centre. Taken is damage in times the hero's"
        " maximum health, and poured counts flasks."
    )
    return ReportSection("The hero and the light", note, table, plots)


def _value(figure: Figure) -> EstimateCell:
    return EstimateCell(Estimate(figure.estimate.value), figure.unit)


def _lines(waves: Waves, *names: str) -> dict[str, dict[int, Estimate]]:
    return {
        name.replace("_", " "): {
            n: figures[name].estimate for n, figures in waves.items() if figures[name].estimate.n
        }
        for name in names
    }
