"""Times whole frames of a real fight: the tick, sound, HUD and field, up to rasterising.

In a clone, `python -m tools.bench.whole_frame` also lists the slowest, to find hitches by.
"""

import os
from statistics import median
from typing import Annotated, Any, NamedTuple

import numpy as np
import typer

from components.checkpoint import MOST_HEROES, Start
from components.units import TICKS_PER_SECOND, ticks
from data.content import Content
from game import load_content, make_config
from game.ui.launch import create_offscreen_context
from tools.bench.baseline import Baseline
from tools.bench.timing import times_ms

BASELINE_MONSTERS, BASELINE_TURNS, BASELINE_TICKS = 2000, 24, 5
"""The ticks are those of each turn."""
SLOWEST_LISTED = 10


class Scene(NamedTuple):
    """The defaults are a party in the third act, from one wave into the next."""

    heroes: int = MOST_HEROES
    wave: int = 22
    level: int = 32
    cards: int = 60
    """They stand for each hero's levels, chests and relics so far."""
    warm_up: float = 15
    """The seconds in which the field fills. They are drawn, but not counted."""
    seconds: float = 60
    quick_crowds: bool = True
    """The player's setting."""


THIRD_ACT = Scene()


class Frame(NamedTuple):
    ms: float
    tick: int
    monsters: int
    screen: str
    """The one on top at its end."""


def time_frames(content: Content, scene: Scene) -> tuple[list[Frame], list[float]]:
    """Returns the frames that played a tick, and the ms of the baseline's ticks between them."""
    os.environ.setdefault("ARCADE_SOUND_BACKENDS", "silent")
    create_offscreen_context()
    # Arcade decides whether it needs a display when it is first imported.
    from tools.bench.fight import Fight

    hero, *party = sorted(content.hero, key=lambda name: content.hero[name].order)[: scene.heroes]
    start = Start(wave=scene.wave, level=scene.level)
    config = make_config(content, hero=hero, party=party, start=start, seed=0)
    fight = Fight(content, config, scene.cards)
    fight.app.change_settings(quick_crowds=scene.quick_crowds)
    run, baseline, frames = fight.run, Baseline(BASELINE_MONSTERS), []
    baseline_ms: list[float] = []
    first, last = ticks(scene.warm_up), ticks(scene.warm_up + scene.seconds)
    while fight.decide() and (before := run.tick) < last:
        [ms] = times_ms(fight.frame, 1)
        if run.tick > max(before, first):
            screen = type(fight.app.top).__name__
            frames.append(Frame(ms, run.tick, run.view.monsters.count, screen))
            turns_due = BASELINE_TURNS * (run.tick - first) / (last - first)
            if len(baseline_ms) < turns_due * BASELINE_TICKS:
                baseline_ms += times_ms(baseline.tick, BASELINE_TICKS)
                run.enter()
    baseline.close()
    fight.close()
    return frames, baseline_ms


def figures_of(frames: list[Frame], baseline_ms: list[float]) -> dict[str, Any]:
    times = [frame.ms for frame in frames]
    return {
        "fight_frames": len(frames),
        "fight_monsters_p50": round(median(frame.monsters for frame in frames)),
        "fight_frame_ms_p50": median(times),
        "fight_frame_ms_p99": float(np.percentile(times, 99)),
        "fight_frame_ms_max": max(times),
        "baseline_ms_at_2000": median(baseline_ms),
    }


def main(
    heroes: Annotated[int, typer.Option(min=1, max=MOST_HEROES)] = THIRD_ACT.heroes,
    wave: Annotated[int, typer.Option(min=1, max=1000)] = THIRD_ACT.wave,
    level: Annotated[int, typer.Option(min=1, max=1000)] = THIRD_ACT.level,
    cards: Annotated[int, typer.Option(min=0, max=1000)] = THIRD_ACT.cards,
    warm_up: Annotated[float, typer.Option(min=0, max=60)] = THIRD_ACT.warm_up,
    seconds: Annotated[float, typer.Option(min=1, max=3600)] = THIRD_ACT.seconds,
    quick_crowds: bool = THIRD_ACT.quick_crowds,
) -> None:
    """Time whole frames of a fight, and list the slowest."""
    scene = Scene(heroes, wave, level, cards, warm_up, seconds, quick_crowds)
    frames, baseline_ms = time_frames(load_content(), scene)
    for name, value in figures_of(frames, baseline_ms).items():
        print(f"{name:<22}{round(value, 3)}")
    for ms, tick, monsters, screen in sorted(frames, reverse=True)[:SLOWEST_LISTED]:
        print(f"{ms:6.1f} ms at {tick / TICKS_PER_SECOND:.2f} s, {monsters} monsters, {screen}")


if __name__ == "__main__":
    typer.run(main)
