"""Each perk in short fights, beside the same fights without it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from statistics import fmean

from game import Content
from tools.balance.report.about import counted, packs, provenance, seeds
from tools.balance.report.parts import Report
from tools.balance.studies.lineup import named, within_limit
from tools.balance.studies.power import judge, sections_of
from tools.balance.trials.bout import LIFE, Bout, Fought
from tools.balance.trials.corners import Corner, corner_for
from tools.balance.trials.stand import Stand
from tools.balance.work.crew import Crew

PILOTS, PILOT_SEED = 3, 10**9
LONGER, LONG_FIGHTS = 8, 2
"""A perk that changed nothing gets this many fights, about that many times as long."""
Pairs = tuple[list[Fought], list[Fought]]


def study_perks(
    crew: Crew, content: Content, names: list[str], hero: str | None, first: int, fights: int
) -> Report:
    every = [name for name, perk in content.perk.items() if perk.kind != "spare"]
    keys = [f"perk.{name}" for name in named("perk", names, content.perk) or every]
    hero = hero and named("hero", [hero], content.hero)[0]
    within_limit(len(keys) * fights)
    corners = {key: corner_for(content, key, hero) for key in keys}
    bouts = _matched(crew, content, corners.values())
    wanted = range(first, first + fights)
    pairs = _fight(crew, "fights", content, {key: bouts[corners[key]] for key in keys}, wanted)
    quiet = {
        key: bouts[corners[key]].prolonged(LONGER) for key in keys if pairs[key][0] == pairs[key][1]
    }
    again = _fight(crew, "long fights", content, quiet, wanted[:LONG_FIGHTS]) if quiet else {}
    found = [judge(content, key, corners[key], *pairs[key]) for key in keys]
    found = [
        replace(one, slow=True, flags=["slow"])
        if one.perk in again and again[one.perk][0] != again[one.perk][1]
        else one
        for one in found
    ]
    about = f"{counted(len(keys), 'perk')}, each in bot fights on {seeds(first, fights)}"
    findings = provenance(content) | {"fights": fights, "perks": found}
    return Report("Perks", f"{about}; {packs(content)}.", findings, sections_of(content, found))


def _matched(crew: Crew, content: Content, corners: Collection[Corner]) -> dict[Corner, Bout]:
    """For each corner, a bout whose blows fell it in about `LIFE`, however the game is tuned."""
    bouts = {
        one: Bout(hero=one.hero, cards=one.cards(content), mana=one.mana)
        for one in corners
        if not one.towers
    }
    stands: dict[Corner, Bout] = {
        one: Stand(hero=one.hero, cards=one.cards(content), towers=one.towers)
        for one in corners
        if one.towers
    }
    pilots = range(PILOT_SEED, PILOT_SEED + PILOTS)
    jobs = [bout.but(seed=seed) for bout in bouts.values() for seed in pilots]
    fought = iter(crew.do("pilot fights", content, jobs))
    return stands | {
        corner: bout.but(force=round(fmean(next(fought).seconds for _ in pilots) / LIFE, 1) or 0.1)
        for corner, bout in bouts.items()
    }


def _fight(
    crew: Crew, what: str, content: Content, controls: Mapping[str, Bout], wanted: range
) -> dict[str, Pairs]:
    """Perks of one corner share their control fights, since equal jobs are done once."""
    jobs = [
        bout.but(seed=seed, cards=cards)
        for key, bout in controls.items()
        for cards in (bout.cards, (*bout.cards, (key, 1)))
        for seed in wanted
    ]
    fought = iter(crew.do(what, content, jobs))
    return {
        key: ([next(fought) for _ in wanted], [next(fought) for _ in wanted]) for key in controls
    }
