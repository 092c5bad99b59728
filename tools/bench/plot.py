"""Draws tick time against monsters for the manual: `python -m tools.bench.plot`."""

from pathlib import Path

from matplotlib.figure import Figure

from game import load_content
from tools.bench.report import as_in_play, crowds

SIZES = (100, 250, 500, 1000, 2000, 5000, 10_000, 20_000)
PICTURE = Path("docs/images/tick.png")
FRAME_MS = 1000 / 60
LINES = {
    "baseline_ms_p50": ("plain esper, median", "#6f86d8", "-"),
    "tick_ms_p99": ("Lanternhold, 99th percentile", "#d9822b", ":"),
    "tick_ms_p50": ("Lanternhold, median", "#d9822b", "-"),
}


def main() -> None:
    content, rows = load_content(), []
    for size in SIZES:
        with as_in_play():
            rows.append(crowds(content, size, None, lambda _: None))
        print(size, *(f"{key}={rows[-1][key]:.2f}" for key in LINES))
    figure = Figure(figsize=(7, 4), layout="tight")
    axes = figure.subplots()
    for key, (label, colour, style) in LINES.items():
        axes.loglog(SIZES, [row[key] for row in rows], style, color=colour, marker=".", label=label)
    axes.axhline(FRAME_MS, color="grey", linewidth=1, linestyle="--", label="one frame at 60 Hz")
    axes.set(xlabel="monsters", ylabel="ms a tick")
    axes.set_xticks(SIZES, [f"{size:,}" for size in SIZES])
    axes.yaxis.set_major_formatter("{x:g}")
    axes.legend(frameon=False)
    figure.savefig(PICTURE, dpi=110)


if __name__ == "__main__":
    main()
