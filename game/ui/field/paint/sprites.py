"""An arcade sprite list that is filled from arrays, with no `Sprite` objects."""

from collections.abc import Sequence
from itertools import chain
from struct import pack

import arcade
import numpy as np
from numpy.typing import NDArray

from game.ui.field.paint.colours import UNTINTED, Numbers, Tint
from game.ui.field.paint.stamps import Stamps


def floats(rows: Sequence[tuple[Numbers, ...]]) -> NDArray[np.float32]:
    """All of the rows, end to end. `struct` does this faster than numpy."""
    return np.frombuffer(pack(f"{len(rows) * len(rows[0])}f", *chain(*rows)), np.float32)


class Rows:
    """Collects records one at a time or by the array, and gives them back by column."""

    def __init__(self, width: int) -> None:
        self._singles: list[tuple[Numbers, ...]] = []
        self._block = np.empty((width, 256), np.float32)
        self._count = 0

    def add(self, *values: Numbers) -> None:
        """The first value says how many records there are."""
        first = values[0]
        if not isinstance(first, np.ndarray):
            self._singles.append(values)
        elif len(first):
            room = self._room(len(first))
            for index, value in enumerate(values):
                room[index] = value

    def take(self) -> NDArray[np.float32]:
        """What it gives is overwritten by the next `add`."""
        if self._singles:
            singles = floats(self._singles).reshape(-1, len(self._block))
            self._room(len(singles))[:] = singles.T
            self._singles.clear()
        count, self._count = self._count, 0
        return self._block[:, :count]

    def _room(self, count: int) -> NDArray[np.float32]:
        self._count += count
        while self._count > self._block.shape[1]:
            self._block = np.hstack((self._block, self._block))
        return self._block[:, self._count - count : self._count]


class Sprites:
    def __init__(self, stamps: Stamps) -> None:
        self._stamps = stamps
        self._rows = Rows(11)
        self._capacity = 1024
        self._list: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(
            atlas=stamps.atlas, capacity=self._capacity
        )
        self.count = 0

    def add(
        self,
        stamp: Numbers,
        x: Numbers,
        y: Numbers,
        tint: Tint = UNTINTED,
        wide: Numbers = 1.0,
        tall: Numbers = 1.0,
        angle: Numbers = 0.0,
        depth: Numbers = 0.0,
    ) -> None:
        """Adds one sprite, or one for each `x`. `wide` and `tall` scale it, and a negative `wide`
        mirrors it. Angles are degrees anticlockwise. A greater depth is drawn later."""
        self._rows.add(x, y, angle, wide, tall, stamp, depth, *tint)

    def upload(self) -> None:
        columns = self._rows.take()
        self.count = count = columns.shape[1]
        if not count:
            return
        data = self._list.data
        while count > self._capacity:
            self._capacity *= 2
            data.grow_sprite_buffers()
            data.grow_index_buffer()
        size = columns[3:5] * self._stamps.sizes.take(columns[5].astype(np.intp), axis=1)
        half = np.abs(size) / 2
        place = np.zeros((count, 4), np.float32)
        # Corners land on whole pixels, or the art would shimmer as it moves.
        place[:, 0], place[:, 1] = np.floor(columns[:2] - half + 0.5) + half
        place[:, 3] = -columns[2]
        red, green, blue, alpha = (columns[7:].clip(0, 1) * 255).astype(np.int32)
        buffers = (
            place,
            np.stack(tuple(size), axis=1),
            red | green << 8 | blue << 16 | alpha << 24,
            columns[5],
            columns[6].astype(np.int16).argsort(kind="stable").astype(np.uint32),
        )
        # For anything but bytes, arcade makes a ctypes class for each new length.
        places, sizes, colours, stamps, order = (buffer.tobytes() for buffer in buffers)
        data.write_sprite_buffers_to_gpu(places, sizes, colours, stamps, order)

    def render(self) -> None:
        if self.count:
            ctx = self._list.ctx
            self._list.data.render(
                atlas=self._stamps.atlas,
                count=self.count,
                color=(1, 1, 1, 1),
                default_texture_filter=(ctx.NEAREST, ctx.NEAREST),
                blend_function=(ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA),
            )
