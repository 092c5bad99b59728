"""`balance towers`: tries each tower against each counter, and alone on each plot."""

from collections import Counter, defaultdict
from itertools import product

from game import ConfigError, Content
from tools.balance.estimates import Estimate, mean
from tools.balance.report.parts import (
    BarChart,
    EstimateCell,
    ReportSection,
    ReportTable,
    Row,
    StudyReport,
)
from tools.balance.report.provenance import describe_packs, describe_seeds, pluralise, provenance
from tools.balance.run_matrix import ALL, check_job_count, resolve_ids
from tools.balance.siege_mode import siege_mode
from tools.balance.studies.matchups import add_matchups
from tools.balance.trials.tower_trial import TowerTrial
from tools.balance.work.executor import JobExecutor

SCRAP = 100
NOTE = f"The waves' worth of health that the tower takes alone, for each {SCRAP} scrap."


def study_towers(
    executor: JobExecutor,
    content: Content,
    maps: list[str],
    first: int,
    fights: int,
    counters: bool = False,
) -> StudyReport:
    """With no `fights` it leaves out the plots."""
    waves = len(content.mode[siege_mode(content)].waves)
    if not (fights or counters):
        raise ConfigError("--fights 0 with --no-counters leaves nothing to try")
    names = sorted(content.tower, key=lambda name: content.tower[name].order)
    map_ids = resolve_ids("map", maps or [ALL], content.map)
    plots = [(map_id, plot) for map_id in map_ids for plot in range(len(content.map[map_id].plots))]
    check_job_count(len(plots) * len(names) * fights)
    jobs = []
    for seed, (map_id, plot), name in product(range(first, first + fights), plots, names):
        # From the last wave down, where every lane is open. Towers grow with the waves.
        wave = waves - seed % waves
        level = 1 + (wave - 1) * len(content.tower[name].prices) // waves
        jobs.append(
            TowerTrial(map=map_id, plot=plot, tower=name, level=level, wave=wave, seed=seed)
        )
    worth: dict[tuple[str, int, str], list[float]] = defaultdict(list)
    for job, result in zip(jobs, executor.run_all("fights", content, jobs), strict=True):
        price = max(1, sum(content.tower[job.tower].prices[: job.level]))
        share = result.dealt / max(1, result.dealt + result.passed)
        worth[job.map, job.plot, job.tower].append(share * SCRAP / price)
    found = {place: {name: mean(worth[*place, name]) for name in names} for place in plots}
    on_plots = f"{pluralise(len(jobs), 'fight')} on {describe_seeds(first, fights)}"
    about = f"{on_plots if fights else 'Counters only'}; {describe_packs(content)}."
    report = StudyReport("Towers", about, provenance(content))
    if counters:
        add_matchups(report, executor, content)
    return _add_tables(report, found, names) if fights else report


def _add_tables(
    report: StudyReport, found: dict[tuple[str, int], dict[str, Estimate]], names: list[str]
) -> StudyReport:
    best = {place: max(names, key=lambda n: one[n].value or 0) for place, one in found.items()}
    report.findings["plots"] = [
        {"map": map_id, "plot": plot, "best": best[map_id, plot], "towers": one}
        for (map_id, plot), one in found.items()
    ]
    wins = report.findings["best_on"] = {name: Counter(best.values())[name] for name in names}
    overall = [(name, mean(one[name].value or 0 for one in found.values())) for name in names]
    summary = ReportTable(
        ["tower", "best on plots", "over all plots"],
        [[name, wins[name], EstimateCell(value, "ratio")] for name, value in overall],
    )
    rows: list[Row] = [
        [*place, best[place], *(EstimateCell(one[name], "ratio") for name in names)]
        for place, one in found.items()
    ]
    report.sections += [
        ReportSection("Towers", NOTE, summary, [BarChart("over all plots", "ratio", overall)]),
        ReportSection("Plots", NOTE, ReportTable(["map", "plot", "best", *names], rows, printed=0)),
    ]
    return report
