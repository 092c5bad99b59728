"""What a perk's fights say of it."""

from dataclasses import dataclass
from statistics import median

from data.schema.cards import PerkDef
from data.schema.fields import RARITIES
from data.schema.stats import Stat
from game import Content
from tools.balance import targets
from tools.balance.estimates import Estimate, gain, mean, share
from tools.balance.report.parts import (
    BarChart,
    EstimateCell,
    FlagsCell,
    ReportSection,
    ReportTable,
    Row,
)
from tools.balance.trials.loadouts import PerkLoadout, gains
from tools.balance.trials.perk_trial import STEP, PerkTrialResult

_OFF_FIELD: set[Stat] = {
    *("xp_gain", "gold_gain", "gold_range", "pickup_range", "prices", "buff_duration", "luck"),
    *("scrap_gain", "tower_scrap", "refund"),
}


@dataclass(frozen=True)
class PerkVerdict:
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


def judge_perk(
    content: Content,
    key: str,
    loadout: PerkLoadout,
    without: list[PerkTrialResult],
    held: list[PerkTrialResult],
) -> PerkVerdict:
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
        name: gain((_perquisite(without, name), _perquisite(held, name)))
        for name in (held[0].perquisites if _off_field(perk) else ())
    }
    # A Siege gives a perk fewer occasions, since towers are seldom struck.
    idle = "not seen" if loadout.towers else "no effect"
    return PerkVerdict(
        perk=key,
        rarity=perk.rarity,
        hero=loadout.hero,
        core=(*loadout.core, *(f"tower.{name}" for name in loadout.towers)),
        win_rate=wins,
        control_win_rate=share(one.dealt[-1] >= goal for one in without),
        clear_seconds=mean(steps * STEP for steps in clears if steps),
        damage_a_second=mean(one.dealt[-1] / one.seconds for one in held),
        survival_seconds=mean(lives[1]),
        damage_gain=gain(damage),
        survival_gain=gain(lives),
        power=power,
        also_changes={name: one for name, one in others.items() if one.above(0) or one.below(0)},
        flags=[idle] if without == held else _flags(perk, loadout, wins, power),
    )


def _dealt_by(fights: list[PerkTrialResult], steps: list[int]) -> list[float]:
    return [one.dealt[step] for one, step in zip(fights, steps, strict=True)]


def _perquisite(fights: list[PerkTrialResult], name: str) -> list[float]:
    return [one.perquisites[name] for one in fights]


def _off_field(perk: PerkDef) -> bool:
    """It deals in gold, XP, pickups or the draft."""
    given = not gains(perk).isdisjoint(("gold", "xp", "shards", "banishes"))
    return given or any(modifier.stat in _OFF_FIELD for modifier in perk.modifiers)


def _flags(perk: PerkDef, loadout: PerkLoadout, wins: Estimate, power: Estimate) -> list[str]:
    low, high = targets.POWER[perk.rarity]
    banded = perk.kind not in ("curse", "spare")
    raised = {
        "wins over 80%": targets.WINS.verdict(wins.value) == "high" and wins.above(0.5),
        "wins under 20%": targets.WINS.verdict(wins.value) == "low" and wins.below(0.5),
        "above band": banded and power.above(high),
        "below band": banded and power.below(low) and not (_off_field(perk) or loadout.towers),
    }
    return [flag for flag, up in raised.items() if up]


def sections_of(content: Content, found: list[PerkVerdict]) -> list[ReportSection]:
    ranked = sorted(found, key=lambda one: -(one.power.value or 0))
    headings = ["perk", "rarity", "tried by", "power", "wins", "damage", "survival", "flags"]
    rows: list[Row] = [
        (
            one.perk.removeprefix("perk."),
            one.rarity,
            _tried_by(one),
            EstimateCell(one.power, "change"),
            EstimateCell(Estimate(one.win_rate.value), "share"),
            *(EstimateCell(change, "change") for change in (one.damage_gain, one.survival_gain)),
            FlagsCell(one.flags),
        )
        for one in ranked
    ]
    note = (
        "A fight lasts until the hero falls. It is won by first dealing what the median control"
        " dealt, so the control wins half. Power is the rise in damage a second times"
        " survival. A band is flagged only if the whole interval is outside it."
    )
    sections = [ReportSection("Power", note, ReportTable(headings, rows))]
    besides = [
        (one.perk.removeprefix("perk."), name, EstimateCell(change, "change"))
        for one in ranked
        for name, change in one.also_changes.items()
    ]
    if besides:
        note = "What the perks of gold, XP, pickups and the draft change by more than noise."
        sections.append(
            ReportSection("Off the field", note, ReportTable(["perk", "changes", "by"], besides))
        )
    for rarity in RARITIES:
        if these := [one for one in ranked if one.rarity == rarity]:
            sections.append(_rarity(content, rarity, targets.POWER[rarity], these))
    return sections


def _tried_by(one: PerkVerdict) -> str:
    cards = [key.partition(".")[2] for key in one.core if not key.startswith("tower.")]
    return " + ".join((one.hero, *cards, *(["towers"] if len(cards) < len(one.core) else [])))


def _rarity(
    content: Content, rarity: str, band: targets.Bounds, found: list[PerkVerdict]
) -> ReportSection:
    titled = [(content.cards[one.perk].name, one) for one in found]
    plots = [
        BarChart("power added", "change", [(name, one.power) for name, one in titled], band),
        BarChart(
            "fights won", "share", [(n, one.win_rate) for n, one in titled], targets.WINS.healthy
        ),
    ]
    rows: list[Row] = [
        (
            name,
            EstimateCell(one.win_rate, "share"),
            *map(EstimateCell, (one.clear_seconds, one.damage_a_second, one.survival_seconds)),
        )
        for name, one in titled
    ]
    headings = ["perk", "wins", "seconds to clear", "damage a second", "seconds survived"]
    return ReportSection(rarity.capitalize(), "", ReportTable(headings, rows, printed=0), plots)
