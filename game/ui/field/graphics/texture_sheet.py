"""One texture that holds many pictures, laid out as arcade's sprite shader reads them."""

import numpy as np
from arcade import ArcadeContext

from game.ui.art import Pixels

WIDTH, FIRST_HEIGHT = 4096, 2048
SLOTS_PER_ROW, FIRST_ROWS = 512, 32
"""Of the texture that holds each picture's corners, in two texels."""
SHELF_STEP = 4


class TextureSheet:
    """Packs pictures on shelves, and gives each a slot. Arcade's own atlas takes ten times as long
    to add one, and stalls for a third of a second when it grows."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._pictures = ctx.texture((WIDTH, FIRST_HEIGHT), filter=(ctx.NEAREST, ctx.NEAREST))
        self._shelves: dict[int, tuple[int, int]] = {}
        """By height: where the next picture goes."""
        self._used_height = self._count = 0
        self._corners = np.zeros((FIRST_ROWS * SLOTS_PER_ROW, 4, 2), np.float32)
        """In pixels, by slot."""
        self.sizes = np.zeros((2, len(self._corners)), np.float32)
        """Rows of width and height, by slot."""
        self._make_corner_texture()

    def add(self, frames: Pixels) -> range:
        """Returns the slots of these frames, which are all of one size."""
        count, height, width, _ = frames.shape
        slots = range(self._count, self._count + count)
        while slots.stop > len(self._corners):
            self._corners = np.concatenate((self._corners, np.zeros_like(self._corners)))
            self.sizes = np.hstack((self.sizes, np.zeros_like(self.sizes)))
            self._make_corner_texture()
        # Each repeats its edge, so that a turned sprite never samples its neighbour.
        bordered = frames.take(np.arange(-1, height + 1), 1, mode="clip")
        bordered = bordered.take(np.arange(-1, width + 1), 2, mode="clip")
        corners = np.array(((0, 0), (width, 0), (0, height), (width, height))) + 1
        step = WIDTH // (width + 2)
        for first in range(0, count, step):
            strip = bordered[first : first + step]
            x, y, *size = place = self._reserve(len(strip) * (width + 2), height + 2)
            self._pictures.write(strip.swapaxes(0, 1).tobytes(), viewport=place)
            placed = self._corners[slots[first] : slots[first] + len(strip)]
            placed[:] = corners + np.array((x, y))
            placed[..., 0] += np.arange(0, size[0], width + 2)[:, None]
        self.sizes[:, slots.start : slots.stop] = (width,), (height,)
        self._count = slots.stop
        return slots

    def upload(self) -> None:
        """Sends the corners of what has been added since the last call."""
        if self._uploaded < self._count:
            first, last = self._uploaded // SLOTS_PER_ROW, (self._count - 1) // SLOTS_PER_ROW + 1
            corners = self._corners[first * SLOTS_PER_ROW : last * SLOTS_PER_ROW]
            shares = corners / np.array(self._pictures.size, np.float32)
            rows = 0, first, 2 * SLOTS_PER_ROW, last - first
            self._corner_texture.write(shares.tobytes(), viewport=rows)
            self._uploaded = self._count

    def use(self) -> None:
        self._pictures.use(0)
        self._corner_texture.use(1)

    def _reserve(self, width: int, height: int) -> tuple[int, int, int, int]:
        shelf = -(-height // SHELF_STEP) * SHELF_STEP
        x, y = self._shelves.get(shelf, (WIDTH, 0))
        if x + width > WIDTH:
            x, y = 0, self._used_height
            self._used_height += shelf
            while self._used_height > self._pictures.height:
                self._grow()
        self._shelves[shelf] = x + width, y
        return x, y, width, height

    def _grow(self) -> None:
        old = self._pictures
        self._pictures = self._ctx.texture((WIDTH, old.height * 2), filter=old.filter)
        self._pictures.write(old.read(), viewport=(0, 0, *old.size))
        old.delete()
        self._uploaded = 0

    def _make_corner_texture(self) -> None:
        ctx, size = self._ctx, (2 * SLOTS_PER_ROW, len(self._corners) // SLOTS_PER_ROW)
        self._corner_texture = ctx.texture(size, dtype="f4", filter=(ctx.NEAREST, ctx.NEAREST))
        self._uploaded = 0
