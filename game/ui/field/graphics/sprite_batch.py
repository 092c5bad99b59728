"""An arcade sprite list that is filled from arrays, with no `Sprite` objects."""

from collections.abc import Callable, Hashable
from struct import Struct

import arcade
import numpy as np
from numpy.typing import NDArray

from game.ui.field.graphics.atlas import SpriteAtlas
from game.ui.field.graphics.colours import UNTINTED, FloatOrArray, Tint

FLOATS_PER_SPRITE = 11
_POSITION, _ANGLE, _SCALE = slice(0, 2), 2, slice(3, 5)
_TEXTURE, _DEPTH, _TINT = 5, 6, slice(7, 11)
LAYER_DEPTH = 8192
"""Each layer has this many depths, half of them below zero."""
MOST_KEPT = 256


class RecordBuffer:
    """Collects records of floats, singly or as arrays, and returns them by column."""

    def __init__(self, width: int) -> None:
        self.singles: list[bytes] = []
        self.pack = Struct(f"{width}f").pack
        self._block = np.empty((width, 256), np.float32)
        self._count = 0
        self._kept: dict[Hashable, NDArray[np.float32]] = {}

    def __bool__(self) -> bool:
        return bool(self._count or self.singles)

    def add(self, *values: FloatOrArray) -> None:
        """Adds one record, or one for each item of the first value if that is an array."""
        first = values[0]
        if not isinstance(first, np.ndarray):
            self.singles.append(self.pack(*values))
        elif len(first):
            block = self.reserve(len(first))
            for index, value in enumerate(values):
                block[index] = value

    def take(self) -> NDArray[np.float32]:
        """Returns the columns and empties the buffer. The next `add` overwrites them."""
        if self.singles:
            singles = np.frombuffer(b"".join(self.singles), np.float32)
            self.reserve(len(self.singles))[:] = singles.reshape(-1, len(self._block)).T
            self.singles.clear()
        count, self._count = self._count, 0
        return self._block[:, :count]

    def reuse(self, key: Hashable, add_records: Callable[[], None]) -> None:
        """Adds the arrays that `add_records` added when it was last called with this key."""
        if (kept := self._kept.get(key)) is not None:
            self.reserve(kept.shape[1])[:] = kept
            return
        if len(self._kept) >= MOST_KEPT:
            self._kept.clear()
        first = self._count
        add_records()
        self._kept[key] = self._block[:, first : self._count].copy()

    def reserve(self, count: int) -> NDArray[np.float32]:
        self._count += count
        while self._count > self._block.shape[1]:
            self._block = np.hstack((self._block, self._block))
        return self._block[:, self._count - count : self._count]


class SpriteBatch:
    """The sprites of all layers, uploaded together because each numpy call has a fixed cost."""

    def __init__(self, atlas: SpriteAtlas) -> None:
        self._sheet, self.records = atlas.sheet, RecordBuffer(FLOATS_PER_SPRITE)
        self._capacity = 1024
        self._list: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(capacity=self._capacity)
        self._layers: list[SpriteLayer] = []

    def layer(self) -> "SpriteLayer":
        self._layers.append(SpriteLayer(self, len(self._layers) * LAYER_DEPTH + LAYER_DEPTH // 2))
        return self._layers[-1]

    def upload(self) -> None:
        self._sheet.upload()
        columns, data = self.records.take(), self._list.data
        count = columns.shape[1]
        while count > self._capacity:
            self._capacity *= 2
            data.grow_sprite_buffers()
            data.grow_index_buffer()
        place, size = np.zeros((4, count), np.float32, "F"), np.empty((2, count), np.float32, "F")
        slots = columns[_TEXTURE].astype(np.intp)
        half = columns[_SCALE] * self._sheet.sizes.take(slots, axis=1, mode="clip")
        size[0], size[1] = half
        half = np.abs(half, out=half) * 0.5
        # Corners land on whole pixels, or the art would shimmer as it moves.
        place[0], place[1] = np.floor(columns[_POSITION] - half + 0.5) + half
        np.negative(columns[_ANGLE], out=place[3])
        tints = columns[_TINT]
        tints.clip(0, 1, out=tints)
        tints *= 255
        red, green, blue, alpha = tints.astype(np.int32)
        depths = columns[_DEPTH].astype(np.int16)
        order = depths.argsort(kind="stable")
        first = 0
        for index, layer in enumerate(self._layers):
            end = int(np.count_nonzero(depths < (index + 1) * LAYER_DEPTH))
            layer.first, layer.count, first = first, end - first, end
        colour = red | green << 8 | blue << 16 | alpha << 24
        buffers = place.T, size.T, colour, columns[_TEXTURE], order.astype(np.uint32)
        # For anything but bytes, arcade makes a ctypes class for each new length.
        positions, sizes, colours, texture_ids, indices = (buffer.tobytes() for buffer in buffers)
        data.write_sprite_buffers_to_gpu(positions, sizes, colours, texture_ids, indices)

    def render(self, first: int, count: int) -> None:
        """Draws a range of the sprites, which arcade's own `render` cannot do."""
        ctx = self._list.ctx
        program = ctx.sprite_list_program_cull
        program["spritelist_color"], program["uv_offset_bias"] = (1, 1, 1, 1), 0
        self._sheet.use()
        ctx.enable(ctx.BLEND)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        self._list.data.geometry.render(program, mode=ctx.POINTS, first=first, vertices=count)


class SpriteLayer:
    """One layer of a batch."""

    def __init__(self, batch: SpriteBatch, depth: int) -> None:
        self._batch, self._records, self._depth = batch, batch.records, depth
        self.first = self.count = 0

    def add(
        self,
        texture_id: FloatOrArray,
        x: FloatOrArray,
        y: FloatOrArray,
        tint: Tint = UNTINTED,
        scale_x: FloatOrArray = 1.0,
        scale_y: FloatOrArray = 1.0,
        angle: FloatOrArray = 0.0,
        depth: FloatOrArray = 0.0,
    ) -> None:
        """Adds one sprite, or one for each `x`. A negative `scale_x` mirrors it. Angles are degrees
        anticlockwise. A greater depth is drawn later."""
        records, (red, green, blue, alpha) = self._records, tint
        depth = depth + self._depth
        row = x, y, angle, scale_x, scale_y, texture_id, depth, red, green, blue, alpha
        if type(x) is not np.ndarray:
            records.singles.append(records.pack(*row))
        elif len(x):
            # Written out, since a frame makes a hundred of these calls.
            to = records.reserve(len(x))
            to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10] = row

    def render(self) -> None:
        if self.count:
            self._batch.render(self.first, self.count)
