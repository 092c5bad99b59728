"""The tables, charts and sections of a report. Their text is escaped when it is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from tools.balance.estimates import Estimate
from tools.balance.targets import Bounds

Unit = Literal["number", "share", "ratio", "change", "signed"]
"""A share is a part of a whole, from 0 to 100%. A ratio may pass 1, and is never a percentage."""


class EstimateCell(NamedTuple):
    estimate: Estimate
    unit: Unit = "number"

    @property
    def value(self) -> str:
        return format_value(self.estimate.value, self.unit)

    @property
    def interval(self) -> str:
        low, high = self.estimate.low, self.estimate.high
        return (
            ""
            if low == high
            else f"{format_value(low, self.unit)} to {format_value(high, self.unit)}"
        )


class FlagsCell(NamedTuple):
    words: Sequence[str]


Cell = str | int | EstimateCell | FlagsCell
Row = Sequence[Cell]


class ReportTable(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Row]
    printed: int | None = None
    """How many rows the text summary shows, if not all. The page shows all."""


class BarChart(NamedTuple):
    axis: str
    unit: Unit
    bars: Sequence[tuple[str, Estimate]]
    band: Bounds | None = None


class LineChart(NamedTuple):
    x_label: str
    axis: str
    unit: Unit
    lines: dict[str, dict[int, Estimate]]
    band: Bounds | None = None


class ReportCard(NamedTuple):
    name: str
    key: str
    rarity: str
    icon: bytes | None
    """A PNG."""
    levels: Sequence[Sequence[tuple[str, bool]]]
    """The description at each level, in pieces that are highlighted or not."""
    footer: str


@dataclass
class ReportSection:
    title: str
    note: str = ""
    table: ReportTable | None = None
    plots: Sequence[BarChart | LineChart] = ()
    cards: Sequence[ReportCard] = ()


@dataclass
class StudyReport:
    title: str
    about: str
    findings: dict[str, Any] = field(default_factory=dict)
    """What `--json` prints."""
    sections: list[ReportSection] = field(default_factory=list)


def format_value(value: float | None, unit: Unit) -> str:
    if value is None:
        return "-"
    if unit == "ratio":
        return f"{value:,.{3 if 0 < value < 0.1 else 2}f}"
    sign = "+" if unit in ("change", "signed") else ""
    if unit in ("share", "change"):
        return f"{value:{sign}.{int(0 < abs(value) < 0.03)}%}"
    return f"{value:{sign},.{int(abs(value) < 100)}f}"
