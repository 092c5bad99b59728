"""`balance ab`: plays two packs on the same seeds, and tests their differences."""

from collections import defaultdict

from game import ConfigError, Content
from tools.balance.estimates import (
    SIGNIFICANCE_LEVEL,
    Estimate,
    bounded_mean,
    holm_corrected,
    mean,
    share,
    sign_flip_p_value,
)
from tools.balance.measures.outcomes import MEASURES
from tools.balance.options import RunMatrix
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
from tools.balance.report.provenance import describe_packs, describe_seeds, pluralise, provenance
from tools.balance.run_matrix import run_trials_of
from tools.balance.studies.runs import describe_common_options
from tools.balance.trials.run_trial import MeasuredRun, RunTrial
from tools.balance.work.executor import JobExecutor

Sides = dict[str, list[MeasuredRun]]


def study_ab(executor: JobExecutor, a: Content, b: Content, matrix: RunMatrix) -> StudyReport:
    both = [
        {_pairing_key(job, matrix): job for job in run_trials_of(content, matrix)}
        for content in (a, b)
    ]
    keys = [key for key in both[0] if key in both[1]]
    if not keys:
        raise ConfigError("the two sides have no hero, mode and difficulty in common")
    jobs = [[side[key] for key in keys] for side in both]
    sides = {
        "A": executor.run_all("runs of A", a, jobs[0]),
        "B": executor.run_all("runs of B", b, jobs[1]),
    }
    about = (
        f"A is {describe_packs(a)} and B is {describe_packs(b)};"
        f" {pluralise(len(keys), 'pair')} of bot runs on"
        f" {describe_seeds(matrix.seed, matrix.runs)}; {describe_common_options(jobs[0])}."
    )
    report = StudyReport("A against B", about, {"a": provenance(a), "b": provenance(b)})
    add_differences(report, sides)
    _add_wave_charts(report, sides)
    return report


def add_differences(report: StudyReport, sides: Sides) -> None:
    measures = {
        "cleared": lambda one: one.outcome == "won",
        "wave": lambda one: one.wave,
    } | MEASURES
    samples = {
        name: [[float(measure(played.result)) for played in side] for side in sides.values()]
        for name, measure in measures.items()
    }
    changes = {name: [y - x for x, y in zip(*ab, strict=True)] for name, ab in samples.items()}
    p_values = holm_corrected([sign_flip_p_value(change) for change in changes.values()])
    found = {}
    rows: list[Row] = []
    for (name, change), p_value in zip(changes.items(), p_values, strict=True):
        rate = name == "cleared"
        a, b = (share(side) if rate else mean(side) for side in samples[name])
        difference = bounded_mean(change, -1, 1) if rate else mean(change, signed=True)
        real = p_value < SIGNIFICANCE_LEVEL
        found[name] = {"a": a, "b": b, "difference": difference, "p": p_value, "real": real}
        rows.append(
            (
                name.replace("_", " "),
                *(EstimateCell(side, "share" if rate else "number") for side in (a, b)),
                EstimateCell(difference, "change" if rate else "signed"),
                f"{p_value:.3f}",
                FlagsCell(["real" if real else "noise"]),
            )
        )
    differs = any(p_value < SIGNIFICANCE_LEVEL for p_value in p_values)
    report.findings |= {"pairs": len(sides["A"]), "differs": differs, "measures": found}
    note = (
        "p is how often chance alone would give such a difference, corrected for the number of"
        " measures. Under 0.05 it is called real, which takes at least nine pairs. Noise means"
        " that this many runs cannot tell the two apart, not that they are the same."
    )
    title = "The difference is more than noise" if differs else "No difference beyond noise"
    table = ReportTable(["", "A", "B", "B − A", "p", ""], rows)
    cleared = [(side, share(one.result.outcome == "won" for one in sides[side])) for side in sides]
    report.sections.append(
        ReportSection(title, note, table, [BarChart("runs cleared", "share", cleared)])
    )


def _add_wave_charts(report: StudyReport, sides: Sides) -> None:
    def by_wave(measure: str) -> dict[str, dict[int, Estimate]]:
        lines = {}
        for side, runs in sides.items():
            points = defaultdict(list)
            for log in (log for played in runs for log in played.waves):
                points[log.wave].append(getattr(log, measure))
            lines[side] = {wave: mean(values) for wave, values in points.items()}
        return lines

    levels = {
        side: {
            index + 2: mean(one.levels[index] / 60 for one in runs if index < len(one.levels))
            for index in range(max(len(one.levels) for one in runs))
        }
        for side, runs in sides.items()
    }
    plots = [
        LineChart("wave", "monster health that arrives", "number", by_wave("arrived")),
        LineChart("wave", "health lost ÷ maximum health", "ratio", by_wave("taken")),
        LineChart("wave", "most monsters at once", "number", by_wave("peak")),
        LineChart("level", "minutes to reach it", "number", levels),
    ]
    note = "Of the runs that got so far."
    report.sections.append(ReportSection("Wave by wave", note, plots=plots))


def _pairing_key(job: RunTrial, matrix: RunMatrix) -> tuple[object, ...]:
    """What makes two jobs a pair, whatever their packs. A stage counts only if it was asked for,
    since a pack may change the mode's own."""
    terms = ("seed", "mode", "difficulty", "hero", "weapon", "map", "depth", "suggested")
    stage = job.config.stage if matrix.stage else None
    return job.bot, job.only_tower, stage, *(getattr(job.config, term) for term in terms)
