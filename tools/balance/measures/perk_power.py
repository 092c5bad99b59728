"""Measures a perk's power from its fights and their controls, and flags the outliers."""

from dataclasses import dataclass
from statistics import median

from data.schema.actions import DraftAction, GainAction
from data.schema.cards import PerkDef
from data.schema.fields import RARITIES
from data.schema.stats import Stat
from game import Content
from tools.balance import targets
from tools.balance.estimates import Estimate, mean, relative_gain, share
from tools.balance.report.parts import (
    BarChart,
    EstimateCell,
    FlagsCell,
    ReportSection,
    ReportTable,
    Row,
)
from tools.balance.trials.loadouts import PerkLoadout
from tools.balance.trials.perk_trial import STEP, PerkTrialResult

_NON_COMBAT_GAINS = {"gold", "xp", "shards", "banishes", "oil", "flasks"}
_NON_COMBAT_STATS: set[Stat] = {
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
    setting: str = "crowd"
    judged: bool = True
    """The fights can show it to be below its band."""
    slow: bool = False
    """It showed only in the long fights."""


def judge_perk(
    content: Content,
    key: str,
    loadout: PerkLoadout,
    without: list[PerkTrialResult],
    with_perk: list[PerkTrialResult],
) -> PerkVerdict:
    perk = content.entry(key)
    goal = median(one.dealt[-1] for one in without)
    wins = share(one.dealt[-1] >= goal for one in with_perk)
    lives = [one.seconds for one in without], [one.seconds for one in with_perk]
    # A crowd takes time to close in, so damage is compared only while both heroes stand.
    both = [
        max(0, min(len(a.dealt), len(b.dealt)) - 2) for a, b in zip(without, with_perk, strict=True)
    ]
    damage = _dealt_by(without, both), _dealt_by(with_perk, both)
    power = relative_gain(damage, lives)
    clears = (next((n for n, d in enumerate(one.dealt, 1) if d >= goal), 0) for one in with_perk)
    others = {
        name: relative_gain(
            (_non_combat_values(without, name), _non_combat_values(with_perk, name))
        )
        for name in (with_perk[0].perquisites if _is_non_combat(perk) else ())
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
        damage_a_second=mean(one.dealt[-1] / one.seconds for one in with_perk),
        survival_seconds=mean(lives[1]),
        damage_gain=relative_gain(damage),
        survival_gain=relative_gain(lives),
        power=power,
        also_changes={name: one for name, one in others.items() if one.above(0) or one.below(0)},
        flags=[idle] if without == with_perk else _flags(perk, loadout, wins, power),
        setting=loadout.fight.setting,
        judged=_is_judged(perk, loadout),
    )


def _dealt_by(fights: list[PerkTrialResult], steps: list[int]) -> list[float]:
    return [one.dealt[step] for one, step in zip(fights, steps, strict=True)]


def _non_combat_values(fights: list[PerkTrialResult], name: str) -> list[float]:
    return [one.perquisites[name] for one in fights]


def _is_non_combat(perk: PerkDef) -> bool:
    """Whether it changes gold, XP, oil, pickups or the draft."""
    gains = (do for one in perk.triggers for do in one.do if isinstance(do, GainAction))
    given = any(do.gain in _NON_COMBAT_GAINS and do.amount[0] > 0 for do in gains)
    deals = any(isinstance(do, DraftAction) for one in perk.triggers for do in one.do)
    return given or deals or any(modifier.stat in _NON_COMBAT_STATS for modifier in perk.modifiers)


def _is_judged(perk: PerkDef, loadout: PerkLoadout) -> bool:
    return perk.kind in ("perk", "talent") and not (_is_non_combat(perk) or loadout.towers)


def _flags(perk: PerkDef, loadout: PerkLoadout, wins: Estimate, power: Estimate) -> list[str]:
    low, high = targets.POWER_BY_RARITY[perk.rarity]
    banded = perk.kind not in ("curse", "spare")
    raised = {
        "wins over 80%": targets.WIN_RATE.verdict(wins.value) == "high" and wins.above(0.5),
        "wins under 20%": targets.WIN_RATE.verdict(wins.value) == "low" and wins.below(0.5),
        "above band": banded and power.above(high),
        "below band": _is_judged(perk, loadout) and power.below(low),
    }
    return [flag for flag, up in raised.items() if up]


def perk_sections(content: Content, found: list[PerkVerdict]) -> list[ReportSection]:
    ranked = sorted(found, key=lambda one: -(one.power.value or 0))
    headings = ["perk", "rarity", "tried by", "power", "wins", "damage", "survival", "flags"]
    rows: list[Row] = [
        (
            one.perk.removeprefix("perk."),
            one.rarity,
            _describe_loadout(one),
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
        f" {sum(any('band' in flag for flag in one.flags) for one in found)} of {len(found)} are."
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
            ReportSection("Outside combat", note, ReportTable(["perk", "changes", "by"], besides))
        )
    for rarity in RARITIES:
        if these := [one for one in ranked if one.rarity == rarity]:
            sections.append(
                _rarity_section(content, rarity, targets.POWER_BY_RARITY[rarity], these)
            )
    return sections


def _describe_loadout(one: PerkVerdict) -> str:
    cards = [key.partition(".")[2] for key in one.core if not key.startswith("tower.")]
    return " + ".join((one.hero, *cards, *(["towers"] if len(cards) < len(one.core) else [])))


def _rarity_section(
    content: Content, rarity: str, band: targets.Bounds, found: list[PerkVerdict]
) -> ReportSection:
    titled = [(content.cards[one.perk].name, one) for one in found]
    plots = [
        BarChart("power added", "change", [(name, one.power) for name, one in titled], band),
        BarChart(
            "fights won",
            "share",
            [(n, one.win_rate) for n, one in titled],
            targets.WIN_RATE.healthy,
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
