"""`balance picks`: the power that each pick of an act adds, and how often SYNERGY shows."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import get_args, get_type_hints

from game import Content, make_config
from systems.draft.ties import Tie
from tools.balance import targets
from tools.balance.estimates import Estimate, bounded_mean, mean
from tools.balance.report.parts import (
    EstimateCell,
    LineChart,
    ReportSection,
    ReportTable,
    Row,
    StudyReport,
)
from tools.balance.report.provenance import describe_packs, describe_seeds, pluralise, provenance
from tools.balance.run_matrix import ALL, check_job_count, resolve_ids
from tools.balance.trials.draft_walk import DraftWalk, DraftWalkResult
from tools.balance.trials.pick_trial import PickTrial, PickTrialResult
from tools.balance.work.executor import JobExecutor


def study_picks(
    executor: JobExecutor, content: Content, names: list[str], first: int, builds: int, fights: bool
) -> StudyReport:
    """The heroes take turns, one to a seed."""
    heroes = resolve_ids("hero", names or [ALL], content.hero)
    check_job_count(builds)
    configs = [
        make_config(content, hero=heroes[n % len(heroes)], seed=first + n) for n in range(builds)
    ]
    walks = executor.run_all("builds", content, [DraftWalk(config=one) for one in configs])
    about = f"{pluralise(builds, 'build')} drafted by a bot on {describe_seeds(first, builds)}"
    report = StudyReport("Picks", f"{about}; {describe_packs(content)}.", provenance(content))
    if fights:
        trials = [
            PickTrial(hero=config.hero, builds=tuple(walk.builds), seed=config.seed)
            for config, walk in zip(configs, walks, strict=True)
        ]
        _add_curve(report, executor.run_all("builds' fights", content, trials))
    _add_synergy(report, walks)
    return report


def gain_per_pick(results: Sequence[PickTrialResult], picks: Sequence[int]) -> Estimate:
    """The geometric mean of these picks, counted from 1. Each build is one sample."""
    logs = ([math.log(p) for n, p in enumerate(one.powers, 1) if n in picks] for one in results)
    found = mean((fmean(one) for one in logs if one), signed=True)
    value, low, high = (
        None if bound is None else math.expm1(bound)
        for bound in (found.value, found.low, found.high)
    )
    return Estimate(value, low, high, found.n)


def _add_curve(report: StudyReport, results: list[PickTrialResult]) -> None:
    parts = {name: gain_per_pick(results, picks) for name, (picks, _) in targets.PICK_CURVE.items()}
    count = max(len(one.powers) for one in results)
    each = {pick: gain_per_pick(results, [pick]) for pick in range(1, count + 1)}
    report.findings |= {"parts": parts, "picks": list(each.values())}
    rows: list[Row] = [
        (name, f"{picks[0]}-{picks[-1]}", f"{mark:+.0%}", EstimateCell(parts[name], "change"))
        for name, (picks, mark) in targets.PICK_CURVE.items()
    ]
    marks = {n: Estimate(mark) for picks, mark in targets.PICK_CURVE.values() for n in picks}
    report.sections.append(
        ReportSection(
            "The curve of a pick",
            "Power is damage a second times seconds lived, in a short fight with and without it.",
            ReportTable(["part of the act", "picks", "mark", "power a pick"], rows),
            [LineChart("pick", "power added", "change", {"measured": each, "mark": marks})],
        )
    )


def _add_synergy(report: StudyReport, walks: list[DraftWalkResult]) -> None:
    def share(whys: Sequence[str]) -> Estimate:
        dealt = [walk.ties for walk in walks if walk.ties]
        return bounded_mean(sum(t.get(why, 0) for why in whys) / sum(t.values()) for t in dealt)

    reasons = get_args(get_type_hints(Tie)["why"])
    shares = {"any": share(reasons), **{why: share([why]) for why in reasons}}
    report.findings["synergy"] = shares
    rows: list[Row] = [(why, EstimateCell(one, "share")) for why, one in shares.items()]
    table = ReportTable(["why", "of cards dealt"], rows)
    report.sections.append(ReportSection("SYNERGY", "It should show on about a third.", table))
