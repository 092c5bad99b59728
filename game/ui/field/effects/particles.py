"""Short-lived sprites. Each follows from its age alone, so that nothing is stepped."""

from math import tau

import numpy as np

from game.ui.field.graphics.colours import FloatOrArray, Tint
from game.ui.field.graphics.sprite_batch import RecordBuffer, SpriteLayer

MOST_PARTICLES = 1500
EASE_IN, LINEAR, EASE_OUT = -1.0, 0.0, 1.0

Pair = tuple[FloatOrArray, FloatOrArray]


class Particles:
    def __init__(self) -> None:
        self.dice = np.random.default_rng(0)
        self._new = RecordBuffer(19)
        self._live = self._new.take()

    @property
    def crowded(self) -> bool:
        """So much is in the air that more would only hide the fight."""
        return len(self._live.T) > MOST_PARTICLES // 4

    def emit(
        self,
        stamp: FloatOrArray,
        x: FloatOrArray,
        y: FloatOrArray,
        tint: Tint,
        life: FloatOrArray,
        *,
        delay: FloatOrArray = 0.0,
        travel: Pair = (0.0, 0.0),
        hop: FloatOrArray = 0.0,
        pace: float = EASE_OUT,
        size: Pair = (1.0, 1.0),
        end_size: Pair | None = None,
        angle: FloatOrArray = 0.0,
        fade: float = 0.4,
    ) -> None:
        """One particle, or one for each `x`. It fades over the last `fade` of its life."""
        ends = end_size or size
        self._new.add(
            x, y, *size, *travel, ends[0] - size[0], ends[1] - size[1],
            -delay, life, hop, pace, angle, fade, stamp, *tint,
        )  # fmt: skip

    def spray(
        self,
        stamp: int,
        x: FloatOrArray,
        y: FloatOrArray,
        tint: Tint,
        count: int,
        reach: float,
        life: float = 0.4,
        size: float = 1,
        hop: float = 0,
    ) -> None:
        """Throws `count` specks out from a point, or one from each of `count` points."""
        turn, far, last = self.dice.random((3, count))
        far = (0.35 + far * 0.65) * reach
        travel = np.cos(turn * tau) * far, np.sin(turn * tau) * far * 0.8
        self.emit(
            stamp, x + np.zeros(count), y, tint, life * (0.6 + last * 0.6),
            travel=travel, hop=hop * last, size=(size, size), end_size=(min(size, 1),) * 2,
        )  # fmt: skip

    def update(self, seconds: float) -> None:
        self._live[8] += seconds
        self._live = self._live.compress(self._live[8] < self._live[9], axis=1)
        self._admit()

    def draw(self, layer: SpriteLayer, opacity: float = 1) -> None:
        self._admit()
        if not (live := self._live).size:
            return
        if live[8].min() < 0:
            live = live.compress(live[8] >= 0, axis=1)
        age, life, hop, pace, angle, fade, stamp = live[8:15]
        share = age / life
        arch = share * (1 - share)
        x, y, wide, tall = live[:4] + live[4:8] * (share + pace * arch)
        red, green, blue, alpha = live[15:] * (np.minimum(1, (1 - share) / fade) * opacity)
        layer.add(stamp, x, y + 4 * hop * arch, (red, green, blue, alpha), wide, tall, angle, -400)

    def _admit(self) -> None:
        if (new := self._new.take()).size:
            self._live = np.concatenate((self._live, new), axis=1)[:, -MOST_PARTICLES:]
