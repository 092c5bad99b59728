"""Takes the benchmark's measurements, in alternating rounds so that a busy machine slows both
sides alike."""

from collections.abc import Callable
from statistics import fmean, median
from typing import Any

import numpy as np

from components.units import TICKS_PER_SECOND
from data.content import Content
from game import BOTS, Run, make_config, play
from systems import SteeringSystem
from tools.bench.baseline import Baseline
from tools.bench.crowd import CrowdScene, chain_explosion
from tools.bench.frame import frame_prepare_ms
from tools.bench.timing import clock, times_ms, without_gc
from tools.bench.whole_frame import THIRD_ACT, figures_of, time_frames

ROUNDS, WARM_UP = 5, 60
TICKS, BASELINE_TICKS = 120, 8
"""In each round."""
TURN_SECONDS = 10
"""How much of a whole run is played between turns of the baseline."""


def measure(
    content: Content, monsters: int, mode: str | None, full: bool, progress: Callable[[str], None]
) -> dict[str, Any]:
    with without_gc():
        figures = compare_with_baseline(content, monsters, mode, progress)
        figures["chain_kills"], figures["chain_tick_ms_max"] = chain_explosion(content)
        if full:
            progress("a whole run")
            figures |= _whole_run(content, mode)
            if content.mode[make_config(content, mode=mode).mode].acts:
                progress("a party's fight")
                figures |= figures_of(*time_frames(content, THIRD_ACT))
            progress("frames")
            figures["frame_ms_at_2000"] = frame_prepare_ms(content, 2000)
            figures["baseline_ms_at_1000"] = _baseline_ms(1000)
    return {k: round(v, 3) if isinstance(v, float) else v for k, v in figures.items()}


def as_text(figures: dict[str, Any]) -> str:
    lines = [f"{key:<24}{value}" for key, value in figures.items() if key != "systems_ms"]
    systems = [f"  {name:<20}{ms:.3f}" for name, ms in figures["systems_ms"].items() if ms >= 0.005]
    return "\n".join([*lines, "mean ms a tick, by system:", *systems])


def compare_with_baseline(
    content: Content, monsters: int, mode: str | None, progress: Callable[[str], None]
) -> dict[str, Any]:
    crowd, baseline = CrowdScene(content, monsters, mode), Baseline(monsters)
    alike = Baseline(monsters, separates_every=SteeringSystem.period)
    times_ms(crowd.tick, WARM_UP)
    times_ms(baseline.tick, 2)
    times_ms(alike.tick, 2)
    tick_ms, baseline_ms, ratios, alike_ms, alike_ratios = [], [], [], [], []
    for number in range(ROUNDS):
        progress(f"round {number + 1} of {ROUNDS}")
        tick_ms += times_ms(crowd.tick, TICKS)
        baseline_ms += times_ms(baseline.tick, BASELINE_TICKS)
        ratios.append(median(baseline_ms[-BASELINE_TICKS:]) / median(tick_ms[-TICKS:]))
        # A median would leave out the ticks that separate, on both sides.
        alike_ms += times_ms(alike.tick, BASELINE_TICKS)
        alike_ratios.append(fmean(alike_ms[-BASELINE_TICKS:]) / fmean(tick_ms[-TICKS:]))
    timings: dict[str, float] = {}
    for _ in range(TICKS):
        crowd.tick(timings)
    crowd.close()
    baseline.close()
    alike.close()
    slowest_first = sorted(timings, key=lambda name: -timings[name])
    return {
        "monsters": monsters,
        "tick_ms_p50": median(tick_ms),
        "tick_ms_mean": fmean(tick_ms),
        "tick_ms_p99": float(np.percentile(tick_ms, 99)),
        "baseline_ms_p50": median(baseline_ms),
        "times_faster": median(ratios),
        "same_work_ms_mean": fmean(alike_ms),
        "same_work_times_faster": median(alike_ratios),
        "systems_ms": {name: round(timings[name] * 1000 / TICKS, 4) for name in slowest_first},
    }


def _whole_run(content: Content, mode: str | None) -> dict[str, Any]:
    """Unlike the crowd, it is played on the mode's stage. The baseline takes turns with it, so
    that a slow spell of the machine falls on both."""
    baseline, bot, run_ms, baseline_ms = Baseline(250), BOTS["skilled"](0), 0.0, []
    with Run(content, make_config(content, mode=mode, seed=0)) as run:
        while run.outcome is None:
            start = clock()
            result = play(run, bot, run.tick / TICKS_PER_SECOND + TURN_SECONDS)
            run_ms += (clock() - start) * 1000
            baseline_ms.append(median(times_ms(baseline.tick, TICKS // 4)))
    baseline.close()
    tick_ms = run_ms / result.ticks
    return {
        "run_stage": run.config.stage,
        "run_waves": result.wave,
        "run_peak_monsters": result.peak_monsters,
        "run_tick_ms_mean": tick_ms,
        "run_times_real_time": 1000 / TICKS_PER_SECOND / tick_ms,
        "baseline_ms_at_250": fmean(baseline_ms),
    }


def _baseline_ms(monsters: int) -> float:
    baseline = Baseline(monsters)
    times = times_ms(baseline.tick, TICKS)
    baseline.close()
    return median(times)
