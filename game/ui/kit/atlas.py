"""One texture for all of the interface: letters, sprites and a few soft shapes."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.ui.kit.quads import ATLAS_SIZE, Region

ShapeName = Literal[
    "solid", "glow", "rays", "halo", "fade_right", "diamond", "arrow", "spark", "puff"
]


class Atlas:
    """Packs pictures on shelves. It is emptied between frames when it runs short of room."""

    def __init__(self) -> None:
        self.pending_uploads: list[tuple[Region, bytes]] = []
        """Pixels that are still to be sent to the GPU."""
        self.clear()

    def clear(self) -> None:
        self._regions: dict[Hashable, Region] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._used = 0
        self.pending_uploads.clear()

    @property
    def nearly_full(self) -> bool:
        return self._used > ATLAS_SIZE * 0.9

    @property
    def overflowed(self) -> bool:
        """A picture found no room, and would be drawn as a blank."""
        return self._used > ATLAS_SIZE

    def region(self, key: Hashable, make_image: Callable[[], Image.Image]) -> Region:
        if key not in self._regions:
            self._regions[key] = self._pack(make_image())
        return self._regions[key]

    def shape(self, name: ShapeName) -> Region:
        return self._regions.get(name) or self.region(
            name, lambda: white_with_alpha(_shape_mask(name))
        )

    def _pack(self, image: Image.Image) -> Region:
        height = (image.height + 8) // 8 * 8
        x, y = self._shelves.get(height, (ATLAS_SIZE, 0))
        if x + image.width > ATLAS_SIZE:
            x, y = 0, self._used
            self._used += height
        if y + height > ATLAS_SIZE or image.width > ATLAS_SIZE:
            return 0, 0, 0, 0
        self._shelves[height] = x + image.width + 1, y
        region = x, y, image.width, image.height
        self.pending_uploads.append((region, image.tobytes()))
        return region


def white_with_alpha(mask: Image.Image) -> Image.Image:
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return image


@cache
def _shape_mask(name: ShapeName) -> Image.Image:
    side = {"solid": 1, "diamond": 9, "arrow": 7, "spark": 5, "puff": 12, "halo": 400}.get(
        name, 256
    )
    y, x = np.mgrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j]
    near = np.clip(1 - np.hypot(x, y), 0, 1)

    def spokes() -> NDArray[np.float64]:
        return np.asarray(np.clip(np.sin(np.arctan2(y, x) * 14) * 6 + 0.5, 0, 1))

    shapes: dict[ShapeName, Callable[[], NDArray[np.generic]]] = {
        "solid": lambda: np.ones((1, 1)),
        "glow": lambda: near**2,
        "rays": lambda: near**1.6 * spokes(),
        "halo": lambda: np.clip(1 - np.hypot(x, y) / 0.68, 0, 1) ** 1.6 * spokes(),
        "fade_right": lambda: (1 - x[:1]) / 2,
        "diamond": lambda: abs(x) + abs(y) <= 1.01,
        "arrow": lambda: (abs(y) <= 1.01 - x)[:, 3:],
        "spark": lambda: x * y == 0,
        "puff": lambda: np.hypot(x, y) <= 1.08,
    }
    return Image.fromarray((shapes[name]().astype(float) * 255).astype(np.uint8))
