"""Draws a report's charts as inline SVG."""

import io
import math
import warnings
from itertools import cycle
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from data.schema.fields import RARITIES
from tools.balance.estimates import Estimate
from tools.balance.report.parts import BarChart, LineChart, Unit

GOLD, GREEN, MIST, SILVER, SLATE = "#ffdc5e", "#4da352", "#97a6c2", "#d0dbe8", "#3d4063"
SERIES = (GOLD, "#5cc0f2", "#ff4652", "#a8e066", "#9d5ad8", "#f99f30", "#62dcb4", "#f4a6ee")
RARITY: dict[str, str] = dict(
    zip(RARITIES, (SILVER, GREEN, "#5cc0f2", "#9d5ad8", GOLD), strict=True)
)
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(("axes.labelcolor", "xtick.color"), MIST),
    **dict.fromkeys(("text.color", "ytick.color"), SILVER),
    **dict.fromkeys(("axes.edgecolor", "grid.color"), SLATE),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "legend.frameon"), False),
    "axes.axisbelow": True,
    "grid.linewidth": 0.6,
    "font.size": 9.5,
    "svg.fonttype": "none",
    "svg.hashsalt": "lab",
    "text.parse_math": False,
}
WIDTH, LONGEST_LABEL = 5.6, 44


def as_svg(plot: BarChart | LineChart) -> str:
    height = 0.8 + 0.24 * len(plot.bars) if isinstance(plot, BarChart) else 3.2
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        # The browser draws the text, so it is no matter which glyphs matplotlib's font has.
        warnings.filterwarnings("ignore", "Glyph|constrained_layout")
        figure = Figure((WIDTH, height), layout="constrained")
        if isinstance(plot, BarChart):
            _draw_bars(figure.subplots(), plot)
        else:
            _draw_lines(figure.subplots(), plot)
        text = io.StringIO()
        blank = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        figure.savefig(text, format="svg", transparent=True, metadata=blank)
    return "<svg" + text.getvalue().partition("<svg")[2].rstrip()


def _draw_bars(axes: Axes, plot: BarChart) -> None:
    places = range(len(plot.bars))
    values, lows, highs = _columns([estimate for _, estimate in plot.bars])
    axes.barh(places, values, 0.62, color="#f99f30")
    axes.hlines(places, lows, highs, "#fffbee", linewidth=1.2)
    axes.plot(values, places, "o", color="#fffbee", markersize=3.5, clip_on=False)
    axes.set_yticks(places, [_shorten(label) for label, _ in plot.bars])
    axes.set(ylim=(len(places) - 0.4, -0.6), xlabel=plot.axis)
    axes.tick_params(length=0)
    axes.grid(axis="x")
    _format_ticks(axes.xaxis, plot.unit)
    if plot.band:
        end = max(axes.get_xlim()[1], plot.band[0] * 1.2)
        right = plot.band[1] if math.isfinite(plot.band[1]) else end
        axes.axvspan(plot.band[0], right, color=GREEN, alpha=0.25, linewidth=0, zorder=0)


def _draw_lines(axes: Axes, plot: LineChart) -> None:
    for (label, points), colour in zip(plot.lines.items(), cycle(SERIES), strict=False):
        colour = RARITY.get(label, colour)
        xs = sorted(points)
        values, lows, highs = _columns([points[x] for x in xs])
        axes.plot(xs, values, "o-", color=colour, markersize=3, label=f" {_shorten(label)}")
        axes.fill_between(xs, lows, highs, color=colour, alpha=0.16, linewidth=0)
    if plot.band:
        axes.axhspan(*plot.band, color=GREEN, alpha=0.25, linewidth=0, zorder=0)
    # A few samples at the far end have intervals that would flatten all the rest.
    top = max((one.value or 0 for line in plot.lines.values() for one in line.values()), default=0)
    top = max(top, plot.band[1] if plot.band else 0)
    top = 1.04 if plot.unit == "share" and top == 1 else top * 1.25
    axes.set(xlabel=plot.x_label, ylabel=plot.axis, ylim=(0, top or 1))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.grid()
    _format_ticks(axes.yaxis, plot.unit)
    if len(plot.lines) > 1:
        columns = 2 if max(map(len, plot.lines)) > 12 else 5
        axes.legend(
            loc="lower left",
            bbox_to_anchor=(0, 1),
            ncols=columns,
            handlelength=1,
            columnspacing=0.8,
            handletextpad=0.2,
        )


def _columns(estimates: list[Estimate]) -> list[list[float]]:
    rows = [(one.value, one.low, one.high) for one in estimates]
    return [[math.nan if row[n] is None else row[n] or 0.0 for row in rows] for n in range(3)]


def _format_ticks(axis: Axis, unit: Unit) -> None:
    shares = unit in ("share", "change")
    axis.set_major_formatter(FuncFormatter(lambda v, _: f"{v * 100:g}%" if shares else f"{v:,g}"))


def _shorten(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"
