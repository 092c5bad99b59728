"""Each perk in short fights, beside the same fights without it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from statistics import fmean

from game import Content
from tools.balance.measures.perk_power import judge_perk, sections_of
from tools.balance.report.parts import StudyReport
from tools.balance.report.provenance import describe_packs, describe_seeds, pluralise, provenance
from tools.balance.run_matrix import check_job_count, resolve_ids
from tools.balance.trials.loadouts import PerkLoadout, loadout_for
from tools.balance.trials.perk_trial import LIFE, PerkTrial, PerkTrialResult
from tools.balance.trials.tower_perk_trial import TowerPerkTrial
from tools.balance.work.executor import JobExecutor

PILOTS, PILOT_SEED = 3, 10**9
LONGER, LONG_FIGHTS = 8, 2
"""A perk that changed nothing gets this many fights, about that many times as long."""
Pairs = tuple[list[PerkTrialResult], list[PerkTrialResult]]


def study_perks(
    executor: JobExecutor,
    content: Content,
    names: list[str],
    hero: str | None,
    first: int,
    fights: int,
) -> StudyReport:
    every = [name for name, perk in content.perk.items() if perk.kind != "spare"]
    keys = [f"perk.{name}" for name in resolve_ids("perk", names, content.perk) or every]
    hero = hero and resolve_ids("hero", [hero], content.hero)[0]
    check_job_count(len(keys) * fights)
    loadouts = {key: loadout_for(content, key, hero) for key in keys}
    bouts = _matched(executor, content, loadouts.values())
    wanted = range(first, first + fights)
    pairs = _fight(executor, "fights", content, {key: bouts[loadouts[key]] for key in keys}, wanted)
    quiet = {
        key: bouts[loadouts[key]].lengthened(LONGER)
        for key in keys
        if pairs[key][0] == pairs[key][1]
    }
    again = _fight(executor, "long fights", content, quiet, wanted[:LONG_FIGHTS]) if quiet else {}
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
        "Perks", f"{about}; {describe_packs(content)}.", findings, sections_of(content, found)
    )


def _matched(
    executor: JobExecutor, content: Content, loadouts: Collection[PerkLoadout]
) -> dict[PerkLoadout, PerkTrial]:
    """For each corner, a bout whose blows fell it in about `LIFE`, however the game is tuned."""
    bouts = {
        one: PerkTrial(hero=one.hero, cards=one.cards(content), mana=one.mana)
        for one in loadouts
        if not one.towers
    }
    stands: dict[PerkLoadout, PerkTrial] = {
        one: TowerPerkTrial(hero=one.hero, cards=one.cards(content), towers=one.towers)
        for one in loadouts
        if one.towers
    }
    pilots = range(PILOT_SEED, PILOT_SEED + PILOTS)
    jobs = [bout.with_changes(seed=seed) for bout in bouts.values() for seed in pilots]
    fought = iter(executor.run_all("pilot fights", content, jobs))
    return stands | {
        loadout: bout.with_changes(
            force=round(fmean(next(fought).seconds for _ in pilots) / LIFE, 1) or 0.1
        )
        for loadout, bout in bouts.items()
    }


def _fight(
    executor: JobExecutor,
    what: str,
    content: Content,
    controls: Mapping[str, PerkTrial],
    wanted: range,
) -> dict[str, Pairs]:
    """Perks of one corner share their control fights, since equal jobs are done once."""
    jobs = [
        bout.with_changes(seed=seed, cards=cards)
        for key, bout in controls.items()
        for cards in (bout.cards, (*bout.cards, (key, 1)))
        for seed in wanted
    ]
    fought = iter(executor.run_all(what, content, jobs))
    return {
        key: ([next(fought) for _ in wanted], [next(fought) for _ in wanted]) for key in controls
    }
