"""Short animations of a shaded area, such as an explosion or a ring."""

from collections import deque
from random import Random
from typing import NamedTuple

from components.areas import Area, Circle
from game.ui.field.effects.geometry import area_size
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import FloatRgb
from game.ui.field.graphics.layers import RenderLayers

MOST_BLASTS = 40
MOST_OPAQUE_AREA = 14_000
"""Blasts are opaque until together they cover this many square units, and then fade."""
SECONDS_BY_STYLE = {
    AreaStyle.PLAIN: 0.28,
    AreaStyle.BURST: 0.42,
    AreaStyle.SMOKE: 0.7,
    AreaStyle.SWIRL: 0.5,
    AreaStyle.BOLT: 0.3,
}


class Blast(NamedTuple):
    area: Area
    style: AreaStyle
    colour: FloatRgb
    start: float
    seconds: float
    seed: float
    opacity: float
    squash: float


class Blasts:
    def __init__(self) -> None:
        self._live: deque[Blast] = deque(maxlen=MOST_BLASTS)
        self._rng = Random(0)
        self._now = 0.0

    def add(
        self,
        area: Area,
        style: AreaStyle,
        colour: FloatRgb,
        *,
        seconds: float | None = None,
        delay: float = 0,
        opacity: float = 1,
        squash: float = 1,
    ) -> None:
        seconds, seed = seconds or SECONDS_BY_STYLE.get(style, 0.42), self._rng.random() * 50
        self._live.append(
            Blast(area, style, colour, self._now + delay, seconds, seed, opacity, squash)
        )

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._live = deque((b for b in self._live if b.start + b.seconds > self._now), MOST_BLASTS)

    def draw(self, layers: RenderLayers) -> None:
        playing = [blast for blast in self._live if blast.start <= self._now]
        covered = sum(_covered_area(blast) for blast in playing)
        thinning = max(0.4, min(1, MOST_OPAQUE_AREA / (covered + 1)) ** 0.5)
        for area, style, colour, start, seconds, seed, opacity, squash in playing:
            progress = (self._now - start) / seconds
            opacity *= thinning * layers.options.effect_opacity
            layer = layers.floor if style == AreaStyle.WASH else layers.blasts
            layer.add(area, style, colour, progress, opacity, seed, squash=squash)
            if isinstance(area, Circle) and area.radius < 90 and style != AreaStyle.SMOKE:
                strength = 0.55 * opacity * thinning * (1 - progress)
                layers.glow(layers.bodies, area.x, area.y, area.radius * 1.9, colour, strength)


def _covered_area(blast: Blast) -> float:
    return area_size(blast.area) * (1 if blast.style in (AreaStyle.BURST, AreaStyle.SMOKE) else 0.3)
