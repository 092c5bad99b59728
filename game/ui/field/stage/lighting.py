"""Works out, for each frame, where a stage is lit and how brightly."""

from math import exp, sin
from typing import NamedTuple

from components.stage import Light
from components.units import HALF_WIDTH, TICKS_PER_SECOND, ticks
from data.schema.stage import LightDef, StageDef
from game.ui.field.frame_context import FrameContext

FRONT_LAG, FRONT_EASE_TICKS = 24, 4
"""The simulation moves the front in steps. The picture glides after it, at most this far behind."""
BLACKOUT_FADE_TICKS = ticks(0.6)
AFTERGLOW_TICKS, AFTERGLOW_FADE_TICKS = ticks(3.2), ticks(1.9)
HERO_BRIGHTNESS = 0.7
GUTTERS_BELOW = 0.35


class Pool(NamedTuple):
    """A circle of lit ground."""

    x: float
    y: float
    radius: float
    brightness: float


class StageLight(NamedTuple):
    front: float
    strength: float
    """The lantern's flame, from 0 when it is dry to 1 when it is full."""
    blackout: float = 0.0
    """From 0 to 1, as a blackout closes in."""
    pools: tuple[Pool, ...] = ()
    afterglow_x: float = 0.0
    afterglow: float = 0.0
    """From 1 to 0, as the ground behind a flare grows dark again."""


def gutter(level: float, now: float) -> float:
    """A multiplier for a flame's size. It is near 1, but dips unevenly when `level` is low."""
    unrest = 0.04 + 0.3 * max(0.0, 1 - level / GUTTERS_BELOW)
    return 1 - unrest * (0.5 + 0.3 * sin(now * 7.3) + 0.2 * sin(now * 12.9 + 1))


def flare_x(frame: FrameContext, rules: LightDef, start: int) -> float:
    """Where a flare that began on this tick has got to, between the simulation's steps."""
    return (
        rules.flare_speed * (frame.tick + frame.interpolation - start) / TICKS_PER_SECOND
        - HALF_WIDTH
    )


class LightTracker:
    """Remembers what outlasts a frame: the front's glide, and the afterglow of flares."""

    def __init__(self) -> None:
        self._front: float | None = None
        self._tick = 0.0
        self._flare_start = self._glow_until = -1

    def follow(self, frame: FrameContext, stage: StageDef, light: Light) -> StageLight:
        rules, tick = stage.light, frame.tick + frame.interpolation
        front = self._glide(light.front, tick)
        blackout = min(1.0, max(0.0, (rules.low_front - front) / (rules.low_front + HALF_WIDTH)))
        if light.dry_since is not None:
            blackout = frame.progress(light.dry_since, light.dry_since + BLACKOUT_FADE_TICKS)
        strength = min(1.0, light.oil / rules.full) if rules.full else float(light.oil > 0)
        for flare in frame.view.flares():
            if flare.start >= self._glow_until:
                self._flare_start = flare.start
            self._glow_until = max(self._glow_until, flare.start + AFTERGLOW_TICKS)
        afterglow = 1 - frame.progress(self._glow_until - AFTERGLOW_FADE_TICKS, self._glow_until)
        glow_x = flare_x(frame, rules, self._flare_start)
        return StageLight(front, strength, blackout, _pools(frame, stage), glow_x, afterglow)

    def _glide(self, front: float, tick: float) -> float:
        lag = 0.0 if self._front is None else self._front - front
        lag = max(-FRONT_LAG, min(FRONT_LAG, lag)) * exp(-abs(tick - self._tick) / FRONT_EASE_TICKS)
        self._front, self._tick = front + lag, tick
        return self._front


def _pools(frame: FrameContext, stage: StageDef) -> tuple[Pool, ...]:
    view = frame.view
    xs, ys = frame.positions(view.allies)
    glows = [
        Pool(xs.item(hero.seat), ys.item(hero.seat), stage.light.glow, HERO_BRIGHTNESS)
        for hero in view.heroes
        if view.allies.health[hero.seat] > 0
    ]
    # A failing beacon dims, but its pool keeps its size, as it does for the rules.
    fires = [
        Pool(
            one.x,
            one.y,
            stage.beacons.radius,
            0.6 + 0.4 * one.flame**0.5 * gutter(one.flame, frame.now),
        )
        for one in view.beacons()
        if one.flame
    ]
    return (*glows, *fires)
