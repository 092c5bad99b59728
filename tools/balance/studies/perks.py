"""`balance perks`: plays short fights with each perk, and the same fights without it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from math import ceil
from statistics import fmean

from data.schema.cards import PARTY_TAG
from game import Content
from tools.balance.measures.perk_power import judge_perk, perk_sections
from tools.balance.report.parts import StudyReport
from tools.balance.report.provenance import describe_packs, describe_seeds, pluralise, provenance
from tools.balance.run_matrix import check_job_count, resolve_ids
from tools.balance.trials.loadouts import PerkLoadout, loadout_for
from tools.balance.trials.perk_trial import PerkTrial, PerkTrialResult
from tools.balance.work.executor import JobExecutor

CALIBRATION_FIGHTS, CALIBRATION_SEED = 1, 10**9
LONG_FIGHT_FACTOR, LONG_FIGHTS = 4, 1
"""A perk that changed nothing gets this many fights, about that many times as long."""
ControlAndPerkResults = tuple[list[PerkTrialResult], list[PerkTrialResult]]


def study_perks(
    executor: JobExecutor,
    content: Content,
    names: list[str],
    hero: str | None,
    first: int,
    fights: int,
) -> StudyReport:
    # A bench has one hero, on whom a party's perks do nothing.
    alone = {name: perk for name, perk in content.perk.items() if PARTY_TAG not in perk.requires}
    every = [name for name, perk in alone.items() if perk.kind != "spare"]
    keys = [f"perk.{name}" for name in resolve_ids("perk", names, content.perk) or every]
    hero = hero and resolve_ids("hero", [hero], content.hero)[0]
    check_job_count(len(keys) * fights)
    loadouts = {key: loadout_for(content, key, hero) for key in keys}
    trials = _calibrated_trials(executor, content, loadouts.values())
    seeds = range(first, first + fights)
    pairs = _run_pairs(
        executor, "fights", content, {key: trials[loadouts[key]] for key in keys}, seeds
    )
    unchanged = {
        key: trials[loadouts[key]].lengthened(LONG_FIGHT_FACTOR)
        for key in keys
        if pairs[key][0] == pairs[key][1]
    }
    again = (
        _run_pairs(executor, "long fights", content, unchanged, seeds[:LONG_FIGHTS])
        if unchanged
        else {}
    )
    found = [judge_perk(content, key, loadouts[key], *pairs[key]) for key in keys]
    found = [
        replace(one, slow=True, flags=["slow"])
        if one.perk in again and again[one.perk][0] != again[one.perk][1]
        else one
        for one in found
    ]
    about = f"{pluralise(len(keys), 'perk')}, each in bot fights on {describe_seeds(first, fights)}"
    findings = provenance(content) | {"fights": fights, "perks": found}
    return StudyReport(
        "Perks", f"{about}; {describe_packs(content)}.", findings, perk_sections(content, found)
    )


def _calibrated_trials(
    executor: JobExecutor, content: Content, loadouts: Collection[PerkLoadout]
) -> dict[PerkLoadout, PerkTrial]:
    """For each loadout, a trial that kills it in about the `life` of its setting."""
    trials = {one: one.trial(content) for one in loadouts}
    mortal = {one: trial for one, trial in trials.items() if not one.towers}
    calibration_seeds = range(CALIBRATION_SEED, CALIBRATION_SEED + CALIBRATION_FIGHTS)
    jobs = [
        trial.with_changes(seed=seed) for trial in mortal.values() for seed in calibration_seeds
    ]
    results = iter(executor.run_all("calibration fights", content, jobs))
    return trials | {
        loadout: trial.with_changes(
            force=round(fmean(next(results).seconds for _ in calibration_seeds) / trial.life, 1)
            or 0.1
        )
        for loadout, trial in mortal.items()
    }


def _run_pairs(
    executor: JobExecutor,
    what: str,
    content: Content,
    controls: Mapping[str, PerkTrial],
    seeds: range,
) -> dict[str, ControlAndPerkResults]:
    """Perks of one loadout share their control fights, since equal jobs are done once."""
    played = {
        key: range(seeds.start, seeds.start + ceil(len(seeds) * trial.share_of_fights))
        for key, trial in controls.items()
    }
    jobs = [
        trial.with_changes(seed=seed, cards=cards)
        for key, trial in controls.items()
        for cards in (trial.cards, (*trial.cards, (key, 1)))
        for seed in played[key]
    ]
    results = iter(executor.run_all(what, content, jobs))
    return {
        key: ([next(results) for _ in own], [next(results) for _ in own])
        for key, own in played.items()
    }
