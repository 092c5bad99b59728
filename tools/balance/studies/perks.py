"""Each perk in short fights, beside the same fights without it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from statistics import fmean, median

from data.schema.cards import Perk
from data.schema.fields import RARITIES
from data.schema.stats import Stat
from game import Content
from tools.balance import marks
from tools.balance.estimates import Estimate, gain, mean, share
from tools.balance.report.parts import Bars, Figure, Flags, Report, Section, Table
from tools.balance.studies.lineup import named, within_limit
from tools.balance.studies.runs import packs, provenance, seeds
from tools.balance.trials.bout import STEP, Bout, Fought
from tools.balance.trials.corners import Corner, corner_for, gains
from tools.balance.work.crew import Crew

SECONDS, MOST_SECONDS = 5, 15
"""How long the control should stand, and how long any hero may."""
PILOTS, PILOT_SEED = 3, 10**9
LONGER, LONG_FIGHTS = 8, 4
"""A perk that changed nothing gets this many fights, that many times as long."""
_OFF_FIELD: set[Stat] = {
    *("xp_gain", "gold_gain", "gold_range", "pickup_range", "prices", "buff_duration", "luck")
}

Pairs = tuple[list[Fought], list[Fought]]


@dataclass(frozen=True)
class Finding:
    perk: str
    rarity: str
    hero: str
    core: tuple[str, ...]
    win_rate: Estimate
    control_win_rate: Estimate
    clear_seconds: Estimate
    damage_a_second: Estimate
    survival_seconds: Estimate
    damage_gain: Estimate
    survival_gain: Estimate
    power: Estimate
    also_changes: dict[str, Estimate]
    flags: list[str]
    slow: bool = False
    """It showed only in the long fights."""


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
    quiet = {key: _longer(bouts[corners[key]]) for key in keys if pairs[key][0] == pairs[key][1]}
    again = _fight(crew, "long fights", content, quiet, wanted[:LONG_FIGHTS]) if quiet else {}
    found = [_judge(content, key, corners[key], *pairs[key]) for key in keys]
    found = [
        replace(one, slow=True, flags=["slow"])
        if one.perk in again and again[one.perk][0] != again[one.perk][1]
        else one
        for one in found
    ]
    about = f"{fights} bot fights for each of {len(keys)} perks, on {seeds(first, fights)}"
    findings = provenance(content) | {"fights": fights, "perks": found}
    return Report("Perks", f"{about}; {packs(content)}.", findings, _sections(content, found))


def _matched(crew: Crew, content: Content, corners: Iterable[Corner]) -> dict[Corner, Bout]:
    """For each corner, a bout whose blows fell it in about `SECONDS`, however the game is tuned."""
    bouts = {
        one: Bout(hero=one.hero, cards=one.cards(content), seed=0, force=1, seconds=MOST_SECONDS)
        for one in corners
    }
    pilots = range(PILOT_SEED, PILOT_SEED + PILOTS)
    jobs = [_with(bout, seed=seed) for bout in bouts.values() for seed in pilots]
    fought = iter(crew.do("pilot fights", content, jobs))
    return {
        corner: _with(bout, force=round(fmean(next(fought).seconds for _ in pilots) / SECONDS, 1))
        for corner, bout in bouts.items()
    }


def _fight(
    crew: Crew, what: str, content: Content, controls: Mapping[str, Bout], wanted: range
) -> dict[str, Pairs]:
    """Perks of one corner share their control fights, since equal jobs are done once."""
    jobs = [
        _with(bout, seed=seed, cards=cards)
        for key, bout in controls.items()
        for cards in (bout.cards, (*bout.cards, (key, 1)))
        for seed in wanted
    ]
    fought = iter(crew.do(what, content, jobs))
    return {
        key: ([next(fought) for _ in wanted], [next(fought) for _ in wanted]) for key in controls
    }


def _with(bout: Bout, **changes: object) -> Bout:
    return Bout.model_validate({name: getattr(bout, name) for name in Bout.model_fields} | changes)


def _longer(bout: Bout) -> Bout:
    return _with(bout, force=bout.force / LONGER, seconds=SECONDS * LONGER)


def _judge(
    content: Content, key: str, corner: Corner, without: list[Fought], held: list[Fought]
) -> Finding:
    perk = content.entry(key)
    goal = median(one.dealt[-1] for one in without)
    wins = share(one.dealt[-1] >= goal for one in held)
    lives = [one.seconds for one in without], [one.seconds for one in held]
    # A crowd takes time to close in, so damage is compared only while both heroes stand.
    both = [max(0, min(len(a.dealt), len(b.dealt)) - 2) for a, b in zip(without, held, strict=True)]
    damage = _dealt_by(without, both), _dealt_by(held, both)
    power = gain(damage, lives)
    clears = (next((n for n, d in enumerate(one.dealt, 1) if d >= goal), 0) for one in held)
    others = {
        name: gain(
            ([one.perquisites[name] for one in without], [one.perquisites[name] for one in held])
        )
        for name in (held[0].perquisites if _off_field(perk) else ())
    }
    return Finding(
        *(key, perk.rarity, *corner, wins),
        control_win_rate=share(one.dealt[-1] >= goal for one in without),
        clear_seconds=mean(steps * STEP for steps in clears if steps),
        damage_a_second=mean(one.dealt[-1] / one.seconds for one in held),
        survival_seconds=mean(lives[1]),
        damage_gain=gain(damage),
        survival_gain=gain(lives),
        power=power,
        also_changes={name: one for name, one in others.items() if one.above(0) or one.below(0)},
        flags=["no effect"] if without == held else _flags(perk, wins, power),
    )


def _dealt_by(fights: list[Fought], steps: list[int]) -> list[float]:
    return [one.dealt[step] for one, step in zip(fights, steps, strict=True)]


def _off_field(perk: Perk) -> bool:
    """It deals in gold, XP, pickups or the draft."""
    given = not gains(perk).isdisjoint(("gold", "xp", "shards", "banishes"))
    return given or any(modifier.stat in _OFF_FIELD for modifier in perk.modifiers)


def _flags(perk: Perk, wins: Estimate, power: Estimate) -> list[str]:
    low, high = marks.POWER[perk.rarity]
    banded = perk.kind not in ("curse", "spare")
    raised = {
        "wins over 80%": marks.WINS.judge(wins.value) == "high",
        "wins under 20%": marks.WINS.judge(wins.value) == "low",
        "above band": banded and power.above(high),
        "below band": banded and power.below(low) and not _off_field(perk),
    }
    return [flag for flag, up in raised.items() if up]


def _sections(content: Content, found: list[Finding]) -> list[Section]:
    ranked = sorted(found, key=lambda one: -(one.power.value or 0))
    headings = ["perk", "rarity", "tried by", "power", "wins", "damage", "survival", "flags"]
    rows = [
        (
            *(one.perk.removeprefix("perk."), one.rarity),
            " + ".join((one.hero, *(key.partition(".")[2] for key in one.core))),
            Figure(one.power, "change"),
            Figure(Estimate(one.win_rate.value), "share"),
            *(Figure(change, "change") for change in (one.damage_gain, one.survival_gain)),
            Flags(one.flags),
        )
        for one in ranked
    ]
    note = (
        "A fight lasts until the hero falls. It is won by first dealing what the median control"
        " dealt, so the control wins half. Power is the rise in damage a second times"
        " survival. A band is flagged only if the whole interval is outside it."
    )
    sections = [Section("Power", note, Table(headings, rows))]
    besides = [
        (one.perk.removeprefix("perk."), name, Figure(change, "change"))
        for one in ranked
        for name, change in one.also_changes.items()
    ]
    if besides:
        note = "What the perks of gold, XP, pickups and the draft change by more than noise."
        sections.append(Section("Off the field", note, Table(["perk", "changes", "by"], besides)))
    for rarity in RARITIES:
        if these := [one for one in ranked if one.rarity == rarity]:
            sections.append(_rarity(content, rarity, marks.POWER[rarity], these))
    return sections


def _rarity(content: Content, rarity: str, band: marks.Span, found: list[Finding]) -> Section:
    named_ = [(content.cards[one.perk].name, one) for one in found]
    plots = [
        Bars("power added", "change", [(name, one.power) for name, one in named_], band),
        Bars("fights won", "share", [(n, one.win_rate) for n, one in named_], marks.WINS.healthy),
    ]
    rows = [
        (
            *(name, Figure(one.win_rate, "share")),
            *map(Figure, (one.clear_seconds, one.damage_a_second, one.survival_seconds)),
        )
        for name, one in named_
    ]
    headings = ["perk", "wins", "seconds to clear", "damage a second", "seconds survived"]
    return Section(rarity.capitalize(), "", Table(headings, rows, printed=0), plots)
