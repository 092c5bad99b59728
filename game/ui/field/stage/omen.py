"""The one sign, at the right edge, that a surge is coming."""

from math import sin

import numpy as np

from components.units import HALF_WIDTH, ticks
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.colours import additive, solid
from game.ui.field.graphics.layers import RenderLayers

FADE_IN_TICKS, LINGER_TICKS, FADE_OUT_TICKS = ticks(0.3), ticks(2), ticks(0.8)


class Omen:
    """It opens when a surge is announced, and lingers while the first ranks walk in."""

    def __init__(self) -> None:
        self._y, self._start, self._end = 0.0, 0, -FADE_OUT_TICKS

    def draw(self, layers: RenderLayers, frame: FrameContext) -> tuple[float, float]:
        """Returns its y and its strength, for the ground's shader."""
        coming = next((one for one in frame.view.waves.pending_spawns if one.group.surge), None)
        if coming:
            if frame.tick >= self._end + FADE_OUT_TICKS:
                self._y, self._start = float(coming.group.y.mean().clip(-100, 100)), coming.start
            self._end = max(coming.lands, frame.tick) + LINGER_TICKS
        strength = frame.progress(self._start, self._start + FADE_IN_TICKS)
        strength *= 1 - frame.progress(self._end, self._end + FADE_OUT_TICKS)
        if strength:
            self._draw_eyes(layers, frame.now, strength)
        return self._y, strength * (0.88 + 0.12 * sin(frame.now * 5))

    def _draw_eyes(self, layers: RenderLayers, now: float, strength: float) -> None:
        palette, x, sides = layers.palette, HALF_WIDTH - 36, np.array([-1.0, 1.0])
        glow = layers.builtin["glow"]
        layers.air.add(glow, HALF_WIDTH, self._y, additive(palette.night, 0.7 * strength), 2.4, 5)
        layers.air.add(glow, x, self._y, solid(palette.dark, strength), 1.6, 1.1)
        layers.glow(layers.air, x + sides * 16, self._y, 26, palette.night, 0.7 * strength)
        eye, tint = layers.builtin["eye"], solid(palette.elite, strength)
        layers.air.add(eye, x + sides * 16, self._y, tint, -2 * sides, 2 * strength, depth=4)
        steps = (np.arange(3) + now * 2 % 1) / 3
        tint = solid(palette.elite, strength * np.sin(steps * np.pi))
        layers.air.add(layers.builtin["chevron"], x - 38 - 40 * steps, self._y, tint, -2, 2)
