"""Sprites that are added as arrays, sorted by depth, and drawn with one call for each layer."""

from collections.abc import Callable, Hashable
from math import ceil
from struct import Struct

import numpy as np
from arcade.gl import Texture2D
from numpy.typing import NDArray

from game.ui.field.graphics import canvas
from game.ui.field.graphics.atlas import SpriteAtlas
from game.ui.field.graphics.colours import UNTINTED, FloatOrArray, Tint
from game.ui.field.graphics.followed_rows import FollowedRows
from game.ui.field.graphics.texture_sheet import PICTURES_UNIT, PLACES_UNIT
from game.ui.kit.gl_buffers import refill

FLOATS_PER_SPRITE = 12
_DEPTH = 10
"""The shader reads a sprite's floats up to this one. After it comes the row that it follows."""
LAYER_DEPTH = 8192
"""Each layer has this many depths, half of them below zero."""
MOST_KEPT = 256
TEXTURE_WIDTH, SPRITES_UNIT = 1024, 13


class RecordBuffer:
    """Collects records of floats, singly or as arrays, and returns them by column."""

    def __init__(self, width: int) -> None:
        self.singles: list[bytes] = []
        """Each is one or more whole records."""
        self.pack = Struct(f"{width}f").pack
        self._block = np.zeros((width, TEXTURE_WIDTH), np.float32)
        self.count = 0
        self._kept: dict[Hashable, NDArray[np.float32]] = {}

    def __bool__(self) -> bool:
        return bool(self.count or self.singles)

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
            columns = singles.reshape(-1, len(self._block)).T
            self.reserve(columns.shape[1])[:] = columns
            self.singles.clear()
        count, self.count = self.count, 0
        return self._block[:, :count]

    def padded(self, count: int) -> NDArray[np.float32]:
        """What `take` last returned, filled up with stale records to the next multiple of
        `TEXTURE_WIDTH`, which is `count`."""
        return self._block[:, :count]

    def reuse(self, key: Hashable, add_records: Callable[[], None]) -> None:
        """Adds the arrays that `add_records` added when it was last called with this key."""
        if (kept := self._kept.get(key)) is not None:
            self.reserve(kept.shape[1])[:] = kept
            return
        if len(self._kept) >= MOST_KEPT:
            self._kept.clear()
        first = self.count
        add_records()
        self._kept[key] = self.since(first).copy()

    def since(self, first: int) -> NDArray[np.float32]:
        """The columns that arrays have added since `count` was `first`."""
        return self._block[:, first : self.count]

    def reserve(self, count: int) -> NDArray[np.float32]:
        self.count += count
        while self.count > self._block.shape[1]:
            self._block = np.hstack((self._block, self._block))
        return self._block[:, self.count - count : self.count]


class SpriteBatch:
    """The sprites of all layers, uploaded together because each numpy call has a fixed cost."""

    def __init__(self, atlas: SpriteAtlas) -> None:
        self._sheet, self.records = atlas.sheet, RecordBuffer(FLOATS_PER_SPRITE)
        self._program = canvas.load_program("sprites", "sprites", geometry="sprites")
        self._program["pictures"], self._program["places"] = PICTURES_UNIT, PLACES_UNIT
        self._program["sprites"], ctx = SPRITES_UNIT, self._program.ctx
        self._sprites, self._rows = self._sprite_texture(16), 0
        self._order = ctx.buffer(reserve=4, usage="stream")
        self._points = ctx.geometry(index_buffer=self._order, mode=ctx.POINTS)
        self._layers: list[SpriteLayer] = []

    def layer(self, followed: FollowedRows) -> "SpriteLayer":
        depth = len(self._layers) * LAYER_DEPTH + LAYER_DEPTH // 2
        self._layers.append(SpriteLayer(self, depth, followed))
        return self._layers[-1]

    def upload(self) -> None:
        self._sheet.upload()
        columns = self.records.take()
        depths, first, count = columns[_DEPTH].astype(np.int16), 0, columns.shape[1]
        for index, layer in enumerate(self._layers):
            end = int(np.count_nonzero(depths < (index + 1) * LAYER_DEPTH))
            layer.first, layer.count, first = first, end - first, end
        if not count:
            return
        # Columns go up as they are, in a texture. Turning them into vertices is slow.
        self._rows = rows = ceil(count / TEXTURE_WIDTH)
        if rows * _DEPTH > self._sprites.height:
            self._sprites = self._sprite_texture(2 * rows)
        numbers = self.records.padded(rows * TEXTURE_WIDTH)[:_DEPTH]
        # For anything but bytes, arcade makes a ctypes class for each new length.
        self._sprites.write(numbers.tobytes(), viewport=(0, 0, TEXTURE_WIDTH, rows * _DEPTH))
        refill(self._order, depths.argsort(kind="stable").astype(np.uint32).tobytes())

    def render(self, first: int, count: int) -> None:
        ctx, self._program["rows"] = self._program.ctx, self._rows
        self._sheet.use()
        self._sprites.use(SPRITES_UNIT)
        ctx.enable(ctx.BLEND)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        self._points.render(self._program, first=first, vertices=count)

    def _sprite_texture(self, rows: int) -> Texture2D:
        ctx, size = self._program.ctx, (TEXTURE_WIDTH, rows * _DEPTH)
        return ctx.texture(size, components=1, dtype="f4", filter=(ctx.NEAREST, ctx.NEAREST))


class SpriteLayer:
    """One layer of a batch."""

    def __init__(self, batch: SpriteBatch, depth: int, followed: FollowedRows) -> None:
        self._batch, self._records, self.depth, self._followed = (
            batch,
            batch.records,
            depth,
            followed,
        )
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
        depth, follows = depth + self.depth, self._followed.rows
        row = x, y, angle, scale_x, scale_y, texture_id, red, green, blue, alpha, depth, follows
        if type(x) is not np.ndarray:
            records.singles.append(records.pack(*row))
        elif len(x):
            # Written out, since a frame makes a hundred of these calls.
            to = records.reserve(len(x))
            to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11] = (
                row
            )

    def render(self) -> None:
        if self.count:
            self._batch.render(self.first, self.count)
