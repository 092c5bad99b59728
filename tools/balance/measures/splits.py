"""Compares the two sides of a host's split, and says whether they differ by more than noise.

It is players who are dealt to the sides, so each counts once, by the mean of their runs. Counting
runs would take one keen player's habits for an effect of the pack."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean

from components.units import TICKS_PER_SECOND
from game.online.api.figures import RunFigures, Split, SplitPack, StoredFigures
from tools.balance.estimates import (
    SIGNIFICANCE_LEVEL,
    Estimate,
    bounded_mean,
    difference_of_means,
    holm_corrected,
    mean,
    permutation_p_value,
)
from tools.balance.report.parts import (
    BarChart,
    EstimateCell,
    FlagsCell,
    ReportSection,
    ReportTable,
    Row,
    StudyReport,
)
from tools.balance.report.provenance import pluralise

PlayerRuns = list[RunFigures]

_OF_A_RUN: dict[str, Callable[[RunFigures], float | None]] = {
    "cleared": lambda run: run.outcome == "won",
    "wave": lambda run: run.wave,
    "minutes": lambda run: run.ticks / TICKS_PER_SECOND / 60,
    "level": lambda run: run.level,
    "gold_earned": lambda run: run.gold_earned,
    "rated_power": lambda run: run.rating.get("power"),
    "rated_frustration": lambda run: run.rating.get("frustration"),
}
_NOTE = (
    "Each player counts once, by the mean of their runs; continued runs are left out. p is how"
    " often dealing the same players to the sides at random would give such a difference,"
    " corrected for the number of measures. Under 0.05 it is called real, which takes at least"
    " nine players in all. Noise means that this many players cannot tell the two apart, not that"
    " they are the same."
)


def add_split(report: StudyReport, split: Split, figures: Sequence[StoredFigures]) -> None:
    a, b = (_players_on(side, split, figures) for side in "AB")
    samples = {
        name: (_means(a, measure), _means(b, measure)) for name, measure in _OF_A_RUN.items()
    }
    samples["runs_played"] = [len(runs) for runs in a], [len(runs) for runs in b]
    samples = {name: both for name, both in samples.items() if all(both)}
    p_values = holm_corrected([permutation_p_value(*both) for both in samples.values()])
    found, rows, bars = {}, list[Row](), list[tuple[str, Estimate]]()
    for (name, both), p_value in zip(samples.items(), p_values, strict=True):
        rate, real = name == "cleared", p_value < SIGNIFICANCE_LEVEL
        first, second = (bounded_mean(side) if rate else mean(side) for side in both)
        difference = difference_of_means(*both, most=1 if rate else None)
        found[name] = {
            "a": first,
            "b": second,
            "difference": difference,
            "p": p_value,
            "real": real,
        }
        bars += [("A", first), ("B", second)] if rate else []
        rows.append(
            (
                name.replace("_", " "),
                *(EstimateCell(side, "share" if rate else "number") for side in (first, second)),
                EstimateCell(difference, "change" if rate else "signed"),
                f"{p_value:.3f}",
                FlagsCell(["real" if real else "noise"]),
            )
        )
    differs = any(p_value < SIGNIFICANCE_LEVEL for p_value in p_values)
    report.findings.setdefault("splits", []).append(
        split.model_dump()
        | {"players": {"a": len(a), "b": len(b)}, "differs": differs, "measures": found}
    )
    verdict = "the difference is more than noise" if differs else "no difference beyond noise"
    headings = ["", _heading("A", split.a, a), _heading("B", split.b, b), "B − A", "p", ""]
    report.sections.append(
        ReportSection(
            f"Split {split.name}: {verdict if rows else 'a side has no runs yet'}",
            _NOTE,
            ReportTable(headings, rows or [("", "-", "-", "-", "-", FlagsCell(["no data"]))]),
            [BarChart("runs cleared", "share", bars)],
        )
    )


def _players_on(side: str, split: Split, figures: Sequence[StoredFigures]) -> list[PlayerRuns]:
    """A continued run is left out, since it goes on without the side's pack."""
    players: dict[str, PlayerRuns] = defaultdict(list)
    for one in figures:
        if one.run.split == split.id and one.side == side and not one.run.resumed:
            players[one.player].append(one.run)
    return list(players.values())


def _means(players: list[PlayerRuns], measure: Callable[[RunFigures], float | None]) -> list[float]:
    known = ([value for value in map(measure, runs) if value is not None] for runs in players)
    return [fmean(values) for values in known if values]


def _heading(side: str, pack: SplitPack | None, players: list[PlayerRuns]) -> str:
    name = f"{pack.id} {pack.version}" if pack else "base"
    return f"{side}: {name}, {pluralise(len(players), 'player')}"
