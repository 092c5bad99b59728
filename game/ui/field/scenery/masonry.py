"""Bakes a scene's built floors and its rows of sprites. Row 0 of each picture is the top."""

from collections.abc import Iterator
from itertools import cycle

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from components.ecs.table import Floats
from data.schema.presentation.scene import Floor, SpriteRow
from game.ui.art import Art
from game.ui.field.graphics.canvas import HEIGHT, WIDTH, smooth_noise
from game.ui.field.graphics.colours import from_hex

JOINT, TOP_EDGE, BOTTOM_EDGE = 0.74, 1.07, 0.93
"""The brightness of these parts of a flagstone."""
CRACKED, STONE_PATTERNS = 0.25, 24
SHADOW = (18, 14, 31, 45)


def lay_floor(ground: Floats, art: Art, floor: Floor, patches: NDArray[np.floating]) -> None:
    """Paints it on `ground`. It is stained where `patches`, from 0 to 1, is low."""
    rng = np.random.default_rng(11)
    left, right = (int(np.clip(x + WIDTH / 2, 0, WIDTH)) for x in sorted(floor.x))
    bottom, top = (int(np.clip(HEIGHT / 2 - y, 0, HEIGHT)) for y in sorted(floor.y))
    stains = 0.92 + 0.04 * np.floor(patches[top:bottom, left:right, None] * 4)
    stones = [
        _flagstone(floor.size, tone, rng) for tone in floor.stones for _ in range(STONE_PATTERNS)
    ]
    tiles = [np.asarray(art.image(tile)) / 255 for tile in floor.tiles]
    for pieces in filter(None, (stones, tiles)):
        laid = _laid(pieces, floor, stains.shape[0], stains.shape[1], rng)
        below = ground[top:bottom, left:right]
        below += (laid[..., :3] * stains - below) * laid[..., 3:]


def build_row(picture: Image.Image, art: Art, row: SpriteRow) -> None:
    placed = list(_along(art, row))
    # Two passes of different reach make a shadow that fades in a step.
    for reach in (row.shadow, row.shadow // 2) if row.shadow else ():
        for image, left, top in placed:
            if row.upright:
                size, corner = (reach, image.height), (left + image.width, top)
            else:
                size, corner = (image.width, reach), (left, top + image.height)
            picture.alpha_composite(Image.new("RGBA", size, SHADOW), corner)
    for image, left, top in placed:
        picture.alpha_composite(image, (left, top))


def _along(art: Art, row: SpriteRow) -> Iterator[tuple[Image.Image, int, int]]:
    """Gives each sprite of a row, with the column and row of its top left pixel."""
    images, along = cycle([art.image(sprite) for sprite in row.sprites]), 0.0
    while along <= row.length:
        image = next(images)
        x, y = (row.x, row.y + along) if row.upright else (row.x + along, row.y)
        yield image, round(x + WIDTH / 2), round(HEIGHT / 2 - y) - image.height
        along += (image.height if row.upright else image.width) + row.gap


def _laid(
    pieces: list[Floats], floor: Floor, height: int, width: int, rng: np.random.Generator
) -> Floats:
    """Returns RGBA of this size, covered with pieces."""
    tall, wide = pieces[0].shape[:2]
    rows, columns = height // tall + 2, width // wide + 2
    wear = smooth_noise((rows, columns), 0.9, 5) + rng.random((rows, columns)) * 0.35
    gone = wear.argsort(axis=None).argsort().reshape(rows, columns) < floor.missing * wear.size
    laid = np.zeros((rows * tall, (columns + 1) * wide, 4))
    for row, column in np.argwhere(~gone).tolist():
        piece = pieces[rng.integers(len(pieces))][:tall, :wide]
        top, left = row * tall, (column + 1) * wide - round(row % 2 * floor.stagger * wide)
        laid[top : top + piece.shape[0], left : left + piece.shape[1]] = piece
    return laid[:height, wide : wide + width]


def _flagstone(size: tuple[int, int], tone: str, rng: np.random.Generator) -> Floats:
    width, height = size
    light = np.where(rng.random((height, width)) < 0.03, 0.92, 1.0)
    light[0], light[-2] = TOP_EDGE, BOTTOM_EDGE
    light[-1] = light[:, -1] = JOINT
    for corner in ((0, 0), (0, -2), (-2, 0), (-2, -2)):
        if rng.random() < 0.6:
            light[corner] = JOINT
    if rng.random() < CRACKED:
        length = rng.integers(height // 2, height)
        course = rng.integers(width) + rng.integers(-1, 2, length).cumsum()
        light[np.arange(length), course.clip(0, width - 1)] = (1 + 2 * JOINT) / 3
    return np.dstack((light[..., None] * from_hex(tone), np.ones((height, width))))
