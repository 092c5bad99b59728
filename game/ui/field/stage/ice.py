"""The hazard style `ice`. A sheet is painted once and laid on the ground's own picture, so it is
lit as the ground is, and a frame draws only its glints."""

from functools import lru_cache

import numpy as np
from PIL import Image

from components.ecs.table import Floats, Mask
from components.units import ticks
from data import ground_grid
from data.schema.ground import HazardDef
from data.schema.stage import Site
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.canvas import HEIGHT, WIDTH, smooth_noise
from game.ui.field.graphics.colours import FloatRgb, additive, blend
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from game.ui.field.scenery.ground import X, Y

RAGGED = 5.0
"""The most that its shore strays from the edge of the slippery ground."""
FREEZING_STEPS = 5
PLATE, GLINTS = 46, 14
"""About how far apart its cracks are, and how many glints it has."""
SNOW: FloatRgb = (0.76, 0.86, 1.0)

Kinds = tuple[HazardDef, ...]


def draw_ice(layers: RenderLayers, frame: FrameContext, site: Site) -> list[Image.Image]:
    """Draws the glints, and returns the sheets that lie on the ground. Ice of one colour freezes
    into one sheet, and while more is announced it spreads outward from its cracks."""
    frozen: dict[FloatRgb, Kinds] = {}
    freezing = []
    for hazard in frame.view.hazards():
        kind = site.hazards[hazard.id]
        if kind.style != "ice" or hazard.state == "off":
            continue
        colour = layers.palette[kind.colour]
        if hazard.state == "on":
            frozen[colour] = (*frozen.get(colour, ()), kind)
        else:
            progress = frame.progress(hazard.since, hazard.since + ticks(kind.warning))
            freezing.append((kind, colour, int(progress * FREEZING_STEPS)))
    for kinds in frozen.values():
        _draw_glints(layers, frame.now, kinds)
    return [_sheet(kinds, colour) for colour, kinds in frozen.items()] + [
        _part_of_sheet((*frozen.get(colour, ()), kind), colour, step)
        for kind, colour, step in freezing
    ]


def _draw_glints(layers: RenderLayers, now: float, kinds: Kinds) -> None:
    if not (spots := _glint_spots(kinds)).size:
        return
    turn, life = np.divmod(now * 0.45 + np.arange(GLINTS) / GLINTS, 1)
    x, y = spots.take(turn.astype(int) * GLINTS + np.arange(GLINTS), axis=1, mode="wrap")
    tint = additive(SNOW, np.sin(life * np.pi) ** 8)
    layers.bodies.add(layers.builtin["glint"], x, y, tint, depth=GROUND_DEPTH)


@lru_cache(maxsize=16)
def _glint_spots(kinds: Kinds) -> Floats:
    rows, columns = (_depth(kinds) > 3).nonzero()
    picked = np.random.default_rng(2).permutation(len(rows))[:200]
    return np.array((X[0, columns[picked]], Y[rows[picked], 0]))


@lru_cache(maxsize=16)
def _part_of_sheet(kinds: Kinds, colour: FloatRgb, step: int) -> Image.Image:
    pixels = np.array(_sheet(kinds, colour))
    pixels[(_cracks()[0] > 1.5 + step * step * 1.2) & (_depth(kinds) > 2)] = 0
    return Image.fromarray(pixels)


@lru_cache(maxsize=16)
def _sheet(kinds: Kinds, colour: FloatRgb) -> Image.Image:
    depth, (to_crack, plate), patches = _depth(kinds), _cracks(), _noise(11, 7)
    ice = depth > 0
    # It is milky by the shore, and clear and dark over deep water.
    deep = np.floor((depth / 9 + (patches - 0.5) * 3).clip(0, 3)) / 3
    paint = blend(blend(colour, SNOW, 0.3), np.array(colour) ** 1.7 * 0.8, deep[..., None])
    paint *= (0.95 + 0.03 * (plate % 4))[..., None]

    def lighten(where: Mask, share: float) -> None:
        paint[where] += (SNOW - paint[where]) * share

    slant = (X - Y * 1.3) % 58
    sheen = (slant < 7) | ((slant > 10) & (slant < 12.5))
    lighten(sheen & (_noise(12, 9) > 0.5) & (depth > 3), 0.26)
    crack = (to_crack < 1.1) & (_noise(13, 6) > 0.42)
    paint[np.roll(crack, 1, axis=0)] *= 0.8
    lighten(crack, 0.6)
    lighten((_noise(14, 0.6) > 0.97) & (depth > 4), 0.4)
    # The far bank overhangs it, and the near one catches the light.
    paint[ice & ~np.roll(ice, 2, axis=0)] = np.array(colour) ** 2 * 0.62
    paint[~ice] = SNOW
    bank = depth > -1.5 - 3 * patches
    opacity = np.where(ice, 1, bank * 0.6)
    return Image.fromarray((np.dstack((paint.clip(0, 1), opacity)) * 255).astype(np.uint8))


@lru_cache(maxsize=8)
def _depth(kinds: Kinds) -> Floats:
    """How far each pixel is inside the shore."""
    gap = ground_grid.surface(kinds).gap.clip(None, 2 * RAGGED)
    columns = ((X - ground_grid.LEFT) // ground_grid.CELL).astype(int)
    rows = ((Y - ground_grid.BOTTOM) // ground_grid.CELL).astype(int)
    depth = -gap[columns, rows.clip(0, ground_grid.ROWS - 1)]
    ragged = (_noise(15, 5) - 0.5) * 2.6 + (_noise(16, 1.5) - 0.5) * 0.7
    return np.asarray(depth + ragged.clip(-1, 1) * RAGGED, np.float32)


@lru_cache(maxsize=1)
def _cracks() -> tuple[Floats, Floats]:
    """Breaks the field into plates, each the ground nearest to one point of a shaken grid. Returns
    each pixel's distance from a crack, and a number for its plate."""
    x, y = X + WIDTH / 2 + _noise(16, 1.5) * 4, (Y + HEIGHT / 2) * 1.5 + _noise(15, 5) * 6
    column, row = (x // PLATE).astype(int), (y // PLATE).astype(int)
    points = np.random.default_rng(4).random((2, WIDTH // PLATE + 3, HEIGHT * 2 // PLATE + 3))
    nearest, second = np.full((2, HEIGHT, WIDTH), np.inf)
    plate = np.zeros((HEIGHT, WIDTH))
    for across, down in np.ndindex(3, 3):
        shake_x, shake_y = points[:, column + across, row + down]
        away = np.hypot(
            (column + across - 1 + shake_x) * PLATE - x, (row + down - 1 + shake_y) * PLATE - y
        )
        plate = np.where(away < nearest, np.floor(shake_x * 100), plate)
        nearest, second = np.minimum(nearest, away), np.minimum(second, np.maximum(nearest, away))
    return second - nearest, plate


@lru_cache(maxsize=8)
def _noise(seed: int, blur: float) -> Floats:
    return smooth_noise((HEIGHT, WIDTH), blur, seed)
