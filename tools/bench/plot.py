"""Draws tick time against monsters for the manual: `python -m tools.bench.plot`."""

from collections import defaultdict
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure

from game import load_content
from tools.bench.report import compare_with_baseline
from tools.bench.timing import without_gc

SIZES = (100, 250, 500, 1000, 2000, 5000, 10_000, 20_000)
PASSES = 5
"""The sizes take turns, so that a busy minute does not bend the line."""
PICTURE = Path("docs/images/tick.png")
FRAME_MS = 1000 / 60
LINES = {
    "baseline_ms_p50": ("plain esper, median", "#6f86d8", "-"),
    "tick_ms_p99": ("Lanternhold, 99th percentile", "#d9822b", ":"),
    "tick_ms_p50": ("Lanternhold, median", "#d9822b", "-"),
}


def main() -> None:
    content, times = load_content(), defaultdict(list)
    for size in SIZES * PASSES:
        with without_gc():
            figures = compare_with_baseline(content, size, None, lambda _: None)
        print(size, *(f"{key}={figures[key]:.2f}" for key in LINES))
        for key in LINES:
            times[key, size].append(figures[key])
    figure = Figure(figsize=(7, 4), layout="tight")
    axes = figure.subplots()
    for key, (label, colour, style) in LINES.items():
        typical = [fmean(times[key, size]) for size in SIZES]
        axes.loglog(SIZES, typical, style, color=colour, marker=".", label=label)
    axes.axhline(FRAME_MS, color="grey", linewidth=1, linestyle="--", label="one frame at 60 Hz")
    axes.set(xlabel="monsters", ylabel="ms a tick")
    axes.set_xticks(SIZES, [f"{size:,}" for size in SIZES])
    axes.yaxis.set_major_formatter("{x:g}")
    axes.legend(frameon=False)
    figure.savefig(PICTURE, dpi=110)


if __name__ == "__main__":
    main()
