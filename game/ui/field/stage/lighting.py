"""Works out, for each frame, where a stage is lit and how brightly."""

from dataclasses import replace
from math import exp, sin
from typing import NamedTuple

import numpy as np

from components.ecs.table import Floats, Mask
from components.ground import Terrain
from components.stage import Light
from components.units import HALF_WIDTH, TICKS_PER_SECOND, ticks
from data.schema.stage import LightDef, StageDef
from game.ui.field.frame_context import FrameContext
from game.ui.field.stage.dawn import SLANT, day_edge
from game.view import View
from systems.stage import light_shape

FRONT_LAG, FRONT_EASE_TICKS = 24, 4
"""The simulation moves the front in steps. The picture glides after it, at most this far behind."""
BLACKOUT_FADE_TICKS = ticks(0.6)
AFTERGLOW_TICKS, AFTERGLOW_FADE_TICKS = ticks(3.2), ticks(1.9)
NIGHT_WAVES, NIGHT_EASE_TICKS = 10, ticks(4)
HERO_BRIGHTNESS = 0.7
GUTTERS_BELOW = 0.35


class Pool(NamedTuple):
    """A circle of lit ground."""

    x: float
    y: float
    radius: float
    brightness: float


class StageLight(NamedTuple):
    lantern: Light
    """The run's, with its place and its edge glided."""
    strength: float
    """The lantern's flame, from 0 when it is dry to 1 when it is full."""
    blackout: float = 0.0
    """From 0 to 1, as a blackout closes in."""
    pools: tuple[Pool, ...] = ()
    afterglow_x: float = 0.0
    afterglow: float = 0.0
    """From 1 to 0, as the ground behind a flare grows dark again."""
    afterglow_centre: tuple[float, float] = (0, 0)
    terrain: Terrain | None = None
    night: float = 0.5
    """From 0 at dusk to 1 in a stage's last wave."""
    dawn: float = 0.0
    """From 0 to 1, as the sun rises on a win."""

    @property
    def front(self) -> float:
        return self.lantern.front

    def covers(self, x: Floats, y: Floats) -> Mask:
        """Returns which points are drawn lit."""
        lit = light_shape.covers(self.lantern, self.terrain, x, y)
        if self.pools:
            pool_x, pool_y, radius, _ = np.array(self.pools).T.reshape(4, -1, *[1] * x.ndim)
            lit |= ((x - pool_x) ** 2 + (y - pool_y) ** 2 <= radius**2).any(axis=0)
        return lit | self.is_day(x, y) if self.dawn else lit

    def covers_point(self, x: float, y: float) -> bool:
        """As `covers`, mostly at a fraction of numpy's cost."""
        shadows = self.terrain and self.terrain.shadow_casters is not None
        if self.dawn or shadows or self.lantern.bends is not None:
            return bool(self.covers(np.array([x]), np.array([y]))[0])
        return light_shape.within_edge(self.lantern, x, y) or any(
            (x - pool.x) ** 2 + (y - pool.y) ** 2 <= pool.radius**2 for pool in self.pools
        )

    def is_day(self, x: Floats, y: Floats) -> Mask:
        return (x + y * SLANT > day_edge(self.dawn)) & (self.dawn > 0)


def at_rest(rules: LightDef) -> StageLight:
    """The light of a full lantern, with no run."""
    radius = rules.circle.full_radius if rules.circle else None
    x, y = rules.lantern.x, rules.lantern.y
    return StageLight(Light(1, rules.full_front if radius is None else x + radius, x, y, radius), 1)


def night_of(view: View) -> float:
    """Returns how deep the night is, from 0 in a stage's first wave to 1 in its last."""
    return min(1.0, max(0, view.wave_in_stage - 1) / (NIGHT_WAVES - 1))


def gutter(level: float, now: float) -> float:
    """A multiplier for a flame's size. It is near 1, but dips unevenly when `level` is low."""
    unrest = 0.04 + 0.3 * max(0.0, 1 - level / GUTTERS_BELOW)
    return 1 - unrest * (0.5 + 0.3 * sin(now * 7.3) + 0.2 * sin(now * 12.9 + 1))


def flare_x(frame: FrameContext, rules: LightDef, start: int) -> float:
    """Where a flare that began on this tick has got to, between the simulation's steps. For a ring
    that is its radius."""
    gone = rules.flare_speed * (frame.tick + frame.interpolation - start) / TICKS_PER_SECOND
    return gone if rules.circle else gone - HALF_WIDTH


class LightTracker:
    """Remembers what outlasts a frame: the light's glide, the night and the afterglow of flares."""

    def __init__(self) -> None:
        self._shown: StageLight | None = None
        self._tick = 0.0
        self._flare_start = self._glow_until = -1
        self._flare_centre = 0.0, 0.0

    def follow(self, frame: FrameContext, stage: StageDef, light: Light, dawn: float) -> StageLight:
        rules, tick, view = stage.light, frame.tick + frame.interpolation, frame.view
        passed, self._tick, night = abs(tick - self._tick), tick, night_of(view)
        if not self._shown:
            light = replace(light)  # The run goes on changing its own.
        else:
            light = _glided(self._shown.lantern, _in_hand(frame, light), passed)
            night += (self._shown.night - night) * exp(-passed / NIGHT_EASE_TICKS)
        if rules.circle:
            least = rules.circle.low_radius * rules.circle.carried_radius
            blackout = max(0.0, 1 - (light.radius or 0) / least) if least else 0.0
        else:
            short = (rules.low_front - light.front) / (rules.low_front + HALF_WIDTH)
            blackout = min(1.0, max(0.0, short))
        if light.dry_since is not None:
            blackout = frame.progress(light.dry_since, light.dry_since + BLACKOUT_FADE_TICKS)
        strength = min(1.0, light.oil / rules.full) if rules.full else float(light.oil > 0)
        for flare in frame.view.flares():
            if flare.start >= self._glow_until:
                self._flare_start, self._flare_centre = flare.start, flare.centre or (0, 0)
            self._glow_until = max(self._glow_until, flare.start + AFTERGLOW_TICKS)
        afterglow = 1 - frame.progress(self._glow_until - AFTERGLOW_FADE_TICKS, self._glow_until)
        glow_x = flare_x(frame, rules, self._flare_start)
        self._shown = StageLight(
            light, strength, blackout * (1 - dawn), _pools(frame, stage), glow_x,
            afterglow * (1 - dawn), self._flare_centre, view.terrain, night, dawn,
        )  # fmt: skip
        return self._shown


def _in_hand(frame: FrameContext, light: Light) -> Light:
    """A carried lantern keeps up with its carrier between ticks."""
    if not light.carrier:
        return light
    x, y = (column.item(light.carrier.seat) for column in frame.positions(frame.view.allies))
    return replace(light, x=x, y=y)


def _glided(shown: Light, light: Light, passed: float) -> Light:
    left = exp(-passed / FRONT_EASE_TICKS)

    def toward(before: float, after: float) -> float:
        return after + max(-FRONT_LAG, min(FRONT_LAG, before - after)) * left

    bends = light.bends
    if shown.bends is not None or bends is not None:
        before, after = (0 if one is None else one for one in (shown.bends, bends))
        lag = np.clip(before - after, -FRONT_LAG, FRONT_LAG) * left
        bends = None if bends is None and np.abs(lag).max() < 0.5 else after + lag
    return replace(
        light,
        front=toward(shown.front, light.front),
        x=toward(shown.x, light.x),
        y=toward(shown.y, light.y),
        radius=None if light.radius is None else toward(shown.radius or 0, light.radius),
        bends=bends,
    )


def _pools(frame: FrameContext, stage: StageDef) -> tuple[Pool, ...]:
    view = frame.view
    xs, ys = frame.positions(view.allies).tolist()
    glows = [
        Pool(
            xs[hero.seat],
            ys[hero.seat],
            stage.light.glow * view.for_seat(hero.seat).stat("glow"),
            HERO_BRIGHTNESS,
        )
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
