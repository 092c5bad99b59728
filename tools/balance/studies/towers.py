"""Each tower on each plot: is one of them the best everywhere?"""

from collections import Counter, defaultdict
from itertools import product

from game import ConfigError, Content
from tools.balance.estimates import Estimate, mean
from tools.balance.report.about import counted, packs, provenance, seeds
from tools.balance.report.parts import Bars, Figure, Report, Row, Section, Table
from tools.balance.studies.lineup import EVERY, named, within_limit
from tools.balance.trials.vigil import Vigil
from tools.balance.work.crew import Crew

SCRAP = 100
NOTE = f"The waves' worth of health that the tower takes alone, for each {SCRAP} scrap."


def study_towers(crew: Crew, content: Content, maps: list[str], first: int, fights: int) -> Report:
    waves = next((len(mode.waves) for mode in content.mode.values() if mode.siege), 0)
    if not (waves and content.tower):
        raise ConfigError("these packs have no Siege, or no tower")
    names = sorted(content.tower, key=lambda name: content.tower[name].order)
    grounds = named("map", maps or [EVERY], content.map)
    plots = [(ground, plot) for ground in grounds for plot in range(len(content.map[ground].plots))]
    within_limit(len(plots) * len(names) * fights)
    jobs = []
    for seed, (ground, plot), name in product(range(first, first + fights), plots, names):
        # From the last wave down, where every lane is open. Towers grow with the waves.
        wave = waves - seed % waves
        level = 1 + (wave - 1) * len(content.tower[name].prices) // waves
        jobs.append(Vigil(map=ground, plot=plot, tower=name, level=level, wave=wave, seed=seed))
    worth: dict[tuple[str, int, str], list[float]] = defaultdict(list)
    for job, toll in zip(jobs, crew.do("fights", content, jobs), strict=True):
        price = max(1, sum(content.tower[job.tower].prices[: job.level]))
        share = toll.dealt / max(1, toll.dealt + toll.passed)
        worth[job.map, job.plot, job.tower].append(share * SCRAP / price)
    found = {place: {name: mean(worth[*place, name]) for name in names} for place in plots}
    about = f"{counted(len(jobs), 'fight')} on {seeds(first, fights)}; {packs(content)}."
    return _report(Report("Towers", about, provenance(content)), found, names)


def _report(
    report: Report, found: dict[tuple[str, int], dict[str, Estimate]], names: list[str]
) -> Report:
    best = {place: max(names, key=lambda n: one[n].value or 0) for place, one in found.items()}
    report.findings["plots"] = [
        {"map": ground, "plot": plot, "best": best[ground, plot], "towers": one}
        for (ground, plot), one in found.items()
    ]
    wins = report.findings["best_on"] = {name: Counter(best.values())[name] for name in names}
    overall = [(name, mean(one[name].value or 0 for one in found.values())) for name in names]
    summary = Table(
        ["tower", "best on plots", "over all plots"],
        [[name, wins[name], Figure(value, "ratio")] for name, value in overall],
    )
    rows: list[Row] = [
        [*place, best[place], *(Figure(one[name], "ratio") for name in names)]
        for place, one in found.items()
    ]
    report.sections += [
        Section("Towers", NOTE, summary, [Bars("over all plots", "ratio", overall)]),
        Section("Plots", NOTE, Table(["map", "plot", "best", *names], rows, printed=0)),
    ]
    return report
