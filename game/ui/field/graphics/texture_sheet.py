"""One texture that holds many pictures, and another that says where each of them is."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Texture2D

from game.ui.art import Pixels

WIDTH, FIRST_HEIGHT = 4096, 1024
SLOTS_PER_ROW, FIRST_ROWS = 512, 32
PICTURES_UNIT, PLACES_UNIT = 0, 1


class TextureSheet:
    """Packs pictures on shelves, and gives each a slot. Arcade's own atlas is too slow to add to,
    and to grow, in the middle of a fight."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._pictures = self._texture((WIDTH, FIRST_HEIGHT), "f1")
        self._shelves: dict[int, tuple[int, int]] = {}
        """By height: where the next picture goes."""
        self._used_height = self._count = self._uploaded = 0
        self._places = np.zeros((FIRST_ROWS * SLOTS_PER_ROW, 4), np.float32)
        """By slot: x, y, width and height."""
        self._place_texture = self._texture((SLOTS_PER_ROW, FIRST_ROWS), "f4")

    def add(self, frames: Pixels) -> range:
        """Returns the slots of these frames, which are all of one size."""
        count, height, width, _ = frames.shape
        slots = range(self._count, self._count + count)
        while slots.stop > len(self._places):
            self._add_slots()
        # Each repeats its edge, so that a turned sprite never samples its neighbour.
        bordered = frames.take(np.arange(-1, height + 1), 1, mode="clip")
        bordered = bordered.take(np.arange(-1, width + 1), 2, mode="clip")
        per_strip = WIDTH // (width + 2)
        for first in range(0, count, per_strip):
            strip = bordered[first : first + per_strip]
            x, y, *_ = room = self._reserve(len(strip) * (width + 2), height + 2)
            self._pictures.write(strip.swapaxes(0, 1).tobytes(), viewport=room)
            self._places[slots[first] : slots[first] + len(strip)] = [
                (x + 1 + index * (width + 2), y + 1, width, height) for index in range(len(strip))
            ]
        self._count = slots.stop
        return slots

    def make_room(self, rows: int) -> None:
        """Grows the sheet, if fewer rows of pixels than this are free. That takes many frames'
        time, so call it where a pause does not show."""
        old, height = self._pictures, self._pictures.height
        while height < self._used_height + rows:
            height *= 2
        if height > old.height:
            self._pictures = self._texture((WIDTH, height), "f1")
            self._pictures.write(old.read(), viewport=(0, 0, *old.size))

    def size(self, slot: int) -> tuple[float, float]:
        return self._places.item(slot, 2), self._places.item(slot, 3)

    def upload(self) -> None:
        """Sends the places of what has been added since the last call."""
        if self._uploaded < self._count:
            first, end = self._uploaded // SLOTS_PER_ROW, (self._count - 1) // SLOTS_PER_ROW + 1
            rows = self._places[first * SLOTS_PER_ROW : end * SLOTS_PER_ROW].tobytes()
            self._place_texture.write(rows, viewport=(0, first, SLOTS_PER_ROW, end - first))
            self._uploaded = self._count

    def use(self) -> None:
        self._pictures.use(PICTURES_UNIT)
        self._place_texture.use(PLACES_UNIT)

    def _reserve(self, width: int, height: int) -> tuple[int, int, int, int]:
        step = 1 << max(2, height.bit_length() - 3)
        shelf = -(-height // step) * step
        x, y = self._shelves.get(shelf, (WIDTH, 0))
        if x + width > WIDTH:
            self.make_room(shelf)
            x, y = 0, self._used_height
            self._used_height += shelf
        self._shelves[shelf] = x + width, y
        return x, y, width, height

    def _add_slots(self) -> None:
        self._places = np.vstack((self._places, np.zeros_like(self._places)))
        size = SLOTS_PER_ROW, len(self._places) // SLOTS_PER_ROW
        self._place_texture, self._uploaded = self._texture(size, "f4"), 0

    def _texture(self, size: tuple[int, int], dtype: str) -> Texture2D:
        return self._ctx.texture(size, dtype=dtype, filter=(self._ctx.NEAREST, self._ctx.NEAREST))
