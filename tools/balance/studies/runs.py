"""Whole runs by bots."""

from game import Content
from tools.balance.options import Lineup
from tools.balance.report.about import counted, packs, provenance, seeds
from tools.balance.report.parts import Report
from tools.balance.studies import choices, outcomes
from tools.balance.studies.lineup import jobs_of
from tools.balance.studies.outcomes import Group, Runs
from tools.balance.trials.chase import Chase
from tools.balance.trials.whole_run import WholeRun
from tools.balance.work.crew import Crew


def study_runs(crew: Crew, content: Content, lineup: Lineup) -> Report:
    jobs = jobs_of(content, lineup)
    played = crew.do("runs", content, jobs)
    about = f"{counted(len(jobs), 'bot run')} on {seeds(lineup.seed, lineup.runs)}; {kinds(jobs)}"
    report = Report("Runs", f"{about}; {packs(content)}.", provenance(content))
    add_measures(report, content, list(zip(map(_group, jobs), played, strict=True)))
    report.findings["runs"] = [
        {"bot": job.bot, "suggested": job.config.suggested} | one.result.model_dump()
        for job, one in zip(jobs, played, strict=True)
    ]
    return report


def add_measures(report: Report, content: Content, runs: Runs) -> None:
    played = [one for _, one in runs]
    outcomes.add_clears(report, runs)
    outcomes.add_waves(report, runs)
    outcomes.add_pace(report, runs)
    choices.add_picks(report, content, played)
    choices.add_builds(report, content, played)
    choices.add_damage(report, played)


def kinds(jobs: list[WholeRun]) -> str:
    """All that the runs have in common."""
    groups = zip(*map(_group, jobs), strict=True)
    shared = [values[0] for values in groups if len(set(values)) == 1]
    first = jobs[0].config
    mutators = [name for name in first.mutators if all(name in j.config.mutators for j in jobs)]
    grants = [key for key, _ in first.grants]
    chased = "chasing the build" if isinstance(jobs[0], Chase) else ""
    return ", ".join(filter(None, (*shared, *mutators, *grants, chased)))


def _group(job: WholeRun) -> Group:
    config = job.config
    build, ground = config.suggested or "", config.map or ""
    return Group(config.mode, config.difficulty, job.bot, build, config.hero, ground)
