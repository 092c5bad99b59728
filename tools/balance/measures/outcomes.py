"""Measures of whole runs: clear rates, each wave's difficulty, and the pace of levels and gold."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from components.units import TICKS_PER_SECOND
from game import Result
from game.pace import WaveLog
from tools.balance import targets
from tools.balance.estimates import Estimate, bounded_mean, mean, relative_gain, share, share_of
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
from tools.balance.run_matrix import ALL
from tools.balance.trials.run_trial import MeasuredRun

MEASURES: dict[str, Callable[[Result], float]] = {
    "minutes": lambda one: one.ticks / TICKS_PER_SECOND / 60,
    "level": lambda one: one.level,
    "seconds_a_level": lambda one: one.ticks / TICKS_PER_SECOND / max(1, one.level - 1),
    "gold_earned": lambda one: one.gold_earned,
    "gold_spent": lambda one: one.gold_spent,
    "kills": lambda one: one.kills,
}
_SIEGE_MEASURES: dict[str, Callable[[Result], float]] = {
    "percent_of_lantern_left": lambda one: 100 * one.siege.lantern if one.siege else 0,
    "pieces_found": lambda one: one.siege.found if one.siege else 0,
}


class RunGroup(NamedTuple):
    mode: str
    difficulty: str
    bot: str
    build: str
    hero: str
    map: str = ""
    stage: str = ""
    weapon: str = ""
    depth: str = ""
    tower: str = ""


GroupedRuns = Sequence[tuple[RunGroup, MeasuredRun]]


def add_clears(report: StudyReport, runs: GroupedRuns) -> None:
    groups: dict[RunGroup, list[Result]] = defaultdict(list)
    for group, played in runs:
        groups[group].append(played.result)
    pooled: dict[RunGroup, list[Result]] = defaultdict(list)
    for group, results in groups.items():
        pooled[group._replace(hero=ALL, weapon="")] += results
    groups = {g: all_ for g, all_ in pooled.items() if all_ not in groups.values()} | groups
    fields = [f for f in RunGroup._fields if len({getattr(g, f) for g in groups}) > 1] or ["hero"]
    found, rows, bars = [], [], []
    for group, results in groups.items():
        cleared = share(one.outcome == "won" for one in results)
        wave, level = mean(one.wave for one in results), mean(one.level for one in results)
        ended = Counter(one.wave for one in results if one.outcome != "won")
        found.append(
            group._asdict()
            | {"runs": len(results), "cleared": cleared, "wave": wave, "level": level}
            | {"ended_in": dict(sorted(ended.items()))}
        )
        names = [getattr(group, field) for field in fields]
        where = " ".join(f"w{number}×{count}" for number, count in sorted(ended.items()))
        plain = (EstimateCell(Estimate(one.value)) for one in (wave, level))
        rows.append([*names, len(results), EstimateCell(cleared, "share"), *plain, where])
        bars.append((" · ".join(filter(None, names)), cleared))
    report.findings["clears"] = found
    table = ReportTable([*fields, "runs", "cleared", "wave", "level", "the rest ended in"], rows)
    plot = BarChart("runs cleared", "share", bars)
    report.sections.append(
        ReportSection("Clear rates", "", table, [plot, _waves_reached_chart(runs)])
    )


def add_waves(report: StudyReport, runs: GroupedRuns) -> None:
    results = [played.result for _, played in runs]
    logs: dict[int, list[WaveLog]] = defaultdict(list)
    for log in (log for _, played in runs for log in played.waves if log.seconds >= 1):
        logs[log.wave].append(log)
    found, rows = {}, list[Row]()
    for number in sorted({*logs, *(one.wave for one in results)}):
        reached, fought = [one for one in results if one.wave >= number], logs[number]
        threats = [log.arrived / log.seconds for log in fought]
        powers = [log.dealt / max(1, log.fighting) for log in fought]
        found[number] = wave = {
            "lost": share(one.wave == number and one.outcome == "lost" for one in reached),
            "threat": mean(threats),
            "power": mean(powers),
            "ratio": _threat_to_power(threats, powers),
            "seconds": mean(log.seconds for log in fought),
            "health_lost": mean(log.taken for log in fought),
            "peak_monsters": mean(log.peak for log in fought),
        }
        rows.append(
            [
                *(number, len(reached), EstimateCell(wave["lost"], "share")),
                EstimateCell(wave["ratio"], "ratio"),
                FlagsCell([targets.THREAT_TO_POWER.verdict(wave["ratio"].value)]),
                EstimateCell(Estimate(wave["health_lost"].value), "ratio"),
                *(EstimateCell(Estimate(wave[key].value)) for key in ("seconds", "peak_monsters")),
            ]
        )
    report.findings["waves"] = [{"wave": number} | wave for number, wave in found.items()]

    def lines(*keys: str) -> dict[str, dict[int, Estimate]]:
        return {key: {n: wave[key] for n, wave in found.items() if wave[key].n} for key in keys}

    note = (
        "Threat is the monster health that arrives in a second; power is the damage dealt in a"
        " second of fighting. The target is a threat of 0.9 to 1.2 times power. Health lost is"
        " in times the hero's maximum."
    )
    headings = ["wave", "reached", "lost here", "threat ÷ power", "", "health lost", "seconds"]
    plots = [
        LineChart("wave", "health a second", "number", lines("power", "threat")),
        LineChart(
            "wave", "threat ÷ power", "ratio", lines("ratio"), targets.THREAT_TO_POWER.healthy
        ),
    ]
    table = ReportTable([*headings, "peak monsters"], rows, printed=12)
    report.sections.append(ReportSection("Threat against power", note, table, plots))


def add_pace(report: StudyReport, runs: GroupedRuns) -> None:
    steps: dict[int, list[float]] = defaultdict(list)
    for _, played in runs:
        for level, (before, at) in enumerate(zip([0, *played.levels], played.levels, strict=False)):
            steps[level + 2].append(at - before)
    results = [played.result for _, played in runs]
    clears = [one for one in results if one.outcome == "won"]
    sieges = all(one.siege for one in results)
    found = {
        name: {
            "all": _mean_of(name, map(measure, results)),
            "clears": _mean_of(name, map(measure, clears)),
        }
        for name, measure in (MEASURES | (_SIEGE_MEASURES if sieges else {})).items()
    }
    by_level = {level: mean(seconds) for level, seconds in steps.items()}
    report.findings |= {"pace": found, "seconds_to_level": by_level}
    rows: list[Row] = [
        [name.replace("_", " "), *map(EstimateCell, both.values())] for name, both in found.items()
    ]
    gold = [
        (f"{name.removeprefix('gold_')}, {whose}", found[name][key])
        for key, whose in (("all", "all runs"), ("clears", "clears"))
        for name in ("gold_earned", "gold_spent")
    ]
    plots: list[BarChart | LineChart] = [
        LineChart("level", "seconds since the last", "number", {"pace": by_level}),
        BarChart("gold", "number", [bar for bar in gold if bar[1].n]),
    ]
    table = ReportTable(["", "all runs", "clears"], rows)
    report.sections.append(ReportSection("Level pace and gold", "", table, plots))


def _mean_of(measure: str, values: Iterable[float]) -> Estimate:
    return bounded_mean(values, 0, 100) if measure.startswith("percent") else mean(values)


def _threat_to_power(threats: list[float], powers: list[float]) -> Estimate:
    over = relative_gain((powers, threats))
    figures = (over.value, over.low, over.high)
    value, low, high = (None if one is None else one + 1 for one in figures)
    return Estimate(value, low, high, over.n)


def _waves_reached_chart(runs: GroupedRuns) -> LineChart:
    waves: dict[str, list[int]] = defaultdict(list)
    for group, played in runs:
        waves[f"{group.difficulty} · {group.bot}"].append(played.result.wave)
    numbers = sorted({1}.union(*waves.values(), *({n + 1 for n in e} for e in waves.values())))[:-1]
    lines = {
        name: {n: share_of(sum(end >= n for end in ends), len(ends)) for n in numbers}
        for name, ends in waves.items()
    }
    return LineChart("wave", "runs that reached it", "share", lines)
