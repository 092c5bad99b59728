"""`balance runs`: bots play whole runs."""

from game import Content
from tools.balance.measures import cards, outcomes
from tools.balance.measures.outcomes import GroupedRuns, RunGroup
from tools.balance.options import RunMatrix
from tools.balance.report.parts import StudyReport
from tools.balance.report.provenance import describe_packs, describe_seeds, pluralise, provenance
from tools.balance.run_matrix import run_trials_of
from tools.balance.trials.build_trial import BuildTrial
from tools.balance.trials.run_trial import RunTrial
from tools.balance.work.executor import JobExecutor


def study_runs(executor: JobExecutor, content: Content, matrix: RunMatrix) -> StudyReport:
    jobs = run_trials_of(content, matrix)
    played = executor.run_all("runs", content, jobs)
    seeds = describe_seeds(matrix.seed, matrix.runs)
    about = f"{pluralise(len(jobs), 'bot run')} on {seeds}; {describe_common_options(jobs)}"
    about += "" if matrix.gear_depth is None else f", in the gear of depth {matrix.gear_depth}"
    report = StudyReport("Runs", f"{about}; {describe_packs(content)}.", provenance(content))
    add_run_measures(report, content, list(zip(map(group_of, jobs), played, strict=True)))
    report.findings["runs"] = [
        {"bot": job.bot, "suggested": job.config.suggested, "only_tower": job.only_tower}
        | one.result.model_dump()
        for job, one in zip(jobs, played, strict=True)
    ]
    return report


def add_run_measures(report: StudyReport, content: Content, runs: GroupedRuns) -> None:
    played = [one for _, one in runs]
    outcomes.add_clears(report, runs)
    outcomes.add_waves(report, runs)
    outcomes.add_pace(report, runs)
    cards.add_picks(report, content, played)
    cards.add_relics(report, content, played)
    cards.add_builds(report, content, played)
    cards.add_damage(report, played)


def describe_common_options(jobs: list[RunTrial]) -> str:
    """The options that all the runs share, as text."""
    groups = zip(*map(group_of, jobs), strict=True)
    shared = [values[0] for values in groups if len(set(values)) == 1]
    first = jobs[0].config
    mutators = [name for name in first.mutators if all(name in j.config.mutators for j in jobs)]
    grants = [key for key, _ in first.grants]
    chased = "chasing the build" if isinstance(jobs[0], BuildTrial) else ""
    terms = (
        "anchored" if first.anchored else "",
        f"from wave {first.start.wave}" if first.start.wave > 1 else "",
        *(f"{name}={rank}" for name, rank in first.pacts),
        "standing still" if jobs[0].still else "",
        "pushing on" if jobs[0].push_on else "",
    )
    return ", ".join(filter(None, (*shared, *terms, *mutators, *grants, chased)))


def group_of(job: RunTrial) -> RunGroup:
    config = job.config
    build, map_id, stage = config.suggested or "", config.map or "", config.stage or ""
    terms = config.mode, config.difficulty, job.bot, build, config.hero, map_id
    depth = f"depth {config.depth}" if config.depth else ""
    return RunGroup(*terms, stage, config.weapon or "", depth, job.only_tower)
