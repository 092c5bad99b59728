"""Shaded areas that play once and are gone."""

from collections import deque
from random import Random
from typing import NamedTuple

from components.areas import Area, Circle
from game.ui.field.effects.paths import ground_of
from game.ui.field.paint.areas import Style
from game.ui.field.paint.colours import Hue
from game.ui.field.paint.easel import Easel

MOST = 40
CLEAR_GROUND = 14_000
"""Blasts are opaque until together they cover this many square units, and thin out past it."""
SECONDS = {
    Style.PLAIN: 0.28,
    Style.BURST: 0.42,
    Style.SMOKE: 0.7,
    Style.SWIRL: 0.5,
    Style.BOLT: 0.3,
}


class Blast(NamedTuple):
    area: Area
    style: Style
    hue: Hue
    start: float
    seconds: float
    seed: float
    opacity: float
    squash: float


class Blasts:
    def __init__(self) -> None:
        self._live: deque[Blast] = deque(maxlen=MOST)
        self._dice = Random(0)
        self._now = 0.0

    def add(
        self,
        area: Area,
        style: Style,
        hue: Hue,
        *,
        seconds: float | None = None,
        delay: float = 0,
        opacity: float = 1,
        squash: float = 1,
    ) -> None:
        seconds, seed = seconds or SECONDS.get(style, 0.42), self._dice.random() * 50
        self._live.append(
            Blast(area, style, hue, self._now + delay, seconds, seed, opacity, squash)
        )

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._live = deque((b for b in self._live if b.start + b.seconds > self._now), MOST)

    def draw(self, easel: Easel) -> None:
        playing = [blast for blast in self._live if blast.start <= self._now]
        covered = sum(_cover(blast) for blast in playing)
        thinning = max(0.4, min(1, CLEAR_GROUND / (covered + 1)) ** 0.5)
        for area, style, hue, start, seconds, seed, opacity, squash in playing:
            progress = (self._now - start) / seconds
            opacity *= thinning * easel.options.effect_opacity
            layer = easel.floor if style == Style.WASH else easel.blasts
            layer.add(area, style, hue, progress, opacity, seed, squash=squash)
            if isinstance(area, Circle) and area.radius < 90 and style != Style.SMOKE:
                strength = 0.55 * opacity * thinning * (1 - progress)
                easel.glow(easel.bodies, area.x, area.y, area.radius * 1.9, hue, strength)


def _cover(blast: Blast) -> float:
    return ground_of(blast.area) * (1 if blast.style in (Style.BURST, Style.SMOKE) else 0.3)
