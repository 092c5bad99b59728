"""Short-lived sprites. A particle's position is computed from its age, so nothing is simulated."""

from math import tau

import numpy as np

from game.ui.field.graphics.colours import FloatOrArray, Tint
from game.ui.field.graphics.sprite_batch import RecordBuffer, SpriteLayer

MOST_PARTICLES = 1500
SWEEP_SECONDS = 0.06
"""Those that are over are dropped this often, since that copies all the others."""
EASE_IN, LINEAR, EASE_OUT = -1.0, 0.0, 1.0

# A particle is a column of these rows. `_START` and `_CHANGE` are each x, y, scale x and scale y.
_START, _CHANGE, _TINT = slice(0, 4), slice(4, 8), slice(15, 19)
_AGE, _LIFE, _HOP, _EASING, _ANGLE, _FADE, _TEXTURE = range(8, 15)
_ROWS = 19
_DEPTH = -400

Pair = tuple[FloatOrArray, FloatOrArray]


class Particles:
    def __init__(self) -> None:
        self.rng = np.random.default_rng(0)
        self._new = RecordBuffer(_ROWS)
        self._live, self._since_sweep = self._new.take(), 0.0

    @property
    def count(self) -> int:
        return int(self._live.shape[1])

    @property
    def crowded(self) -> bool:
        """Whether there are so many that more would only hide the fight."""
        return self.count > MOST_PARTICLES // 4

    def emit(
        self,
        texture_id: FloatOrArray,
        x: FloatOrArray,
        y: FloatOrArray,
        tint: Tint,
        life: FloatOrArray,
        *,
        delay: FloatOrArray = 0.0,
        travel: Pair = (0.0, 0.0),
        hop: FloatOrArray = 0.0,
        easing: float = EASE_OUT,
        size: Pair = (1.0, 1.0),
        end_size: Pair | None = None,
        angle: FloatOrArray = 0.0,
        fade: float = 0.4,
    ) -> None:
        """Adds one particle, or one for each `x`. Over `life` seconds it moves by `travel`, in an
        arc `hop` high, and it fades over the last `fade` of that time."""
        ends = end_size or size
        self._new.add(
            x, y, *size, *travel, ends[0] - size[0], ends[1] - size[1],
            -delay, life, hop, easing, angle, fade, texture_id, *tint,
        )  # fmt: skip

    def spray(
        self,
        texture_id: int,
        x: FloatOrArray,
        y: FloatOrArray,
        tint: Tint,
        count: int,
        reach: float,
        life: float = 0.4,
        size: float = 1,
        hop: float = 0,
    ) -> None:
        """Throws `count` particles out from a point, or one from each of `count` points."""
        bearing, distance, longevity = self.rng.random((3, count))
        distance = (0.35 + distance * 0.65) * reach
        travel = np.cos(bearing * tau) * distance, np.sin(bearing * tau) * distance * 0.8
        self.emit(
            texture_id, x + np.zeros(count), y, tint, life * (0.6 + longevity * 0.6),
            travel=travel, hop=hop * longevity, size=(size, size), end_size=(min(size, 1),) * 2,
        )  # fmt: skip

    def update(self, seconds: float) -> None:
        if self._live.size:
            self._live[_AGE] += seconds
            self._since_sweep += seconds
        if self._since_sweep >= SWEEP_SECONDS:
            self._live = self._live.compress(self._live[_AGE] < self._live[_LIFE], axis=1)
            self._since_sweep = 0.0
        self._take_in_new()

    def draw(self, layer: SpriteLayer, opacity: float = 1) -> None:
        self._take_in_new()
        if not (live := self._live).size:
            return
        age, life, hop, easing, angle, fade, texture_id = live[_AGE : _TEXTURE + 1]
        fraction = age / life
        left = 1 - fraction
        arch = fraction * left
        x, y, scale_x, scale_y = live[_START] + live[_CHANGE] * (fraction + easing * arch)
        # The shader clamps the tint, so one that has not begun, or is over, does not show.
        red, green, blue, alpha = live[_TINT] * (np.minimum(left / fade, age >= 0) * opacity)
        y = y + 4 * hop * arch
        layer.add(texture_id, x, y, (red, green, blue, alpha), scale_x, scale_y, angle, _DEPTH)

    def _take_in_new(self) -> None:
        if self._new:
            self._live = np.concatenate((self._live, self._new.take()), axis=1)[:, -MOST_PARTICLES:]
