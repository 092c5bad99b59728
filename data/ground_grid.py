"""Lays a stage's footprints on a grid, and finds where its obstacles let bodies walk.

There are two grids. *Cells* are 2 units wide, and say where a body may stand. Every fourth cell
each way is a *node*, and ways are found from node to node. Arrays are indexed `[column, row]`.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from data.schema.ground import Footprint
from data.schema.points import Point
from data.schema.rules.combat import HeroRules

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Segment = tuple[Point, Point]
_Item = TypeVar("_Item", bound=np.generic)

BODY = 5.0
"""Every body keeps its centre this far from an obstacle, so that all fit the same gaps."""
CELL, LEFT, BOTTOM = 2.0, -321.0, -153.0
COLUMNS, ROWS = 333, 153
"""The last columns are out of sight, and stand for all the ground beyond."""
CELLS_PER_NODE = 4
DEPTH = 150.0
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
"""The ways from a node to its neighbours."""
X, Y = np.meshgrid(
    LEFT + CELL * (np.arange(COLUMNS) + 0.5), BOTTOM + CELL * (np.arange(ROWS) + 0.5), indexing="ij"
)
"""The centre of each cell."""
NODES = np.s_[::CELLS_PER_NODE, ::CELLS_PER_NODE]


class Surface(NamedTuple):
    """For each cell, the nearest edge of some footprints."""

    gap: Floats
    """The distance to it, which is negative inside."""
    out_x: Floats
    """With `out_y`, the unit vector away from it."""
    out_y: Floats


class Walkways(NamedTuple):
    reached: Mask
    """The nodes that can be walked to from the lantern."""
    links: list[Mask]
    """For each of `STEPS`, the reached nodes from which it can be taken."""


def segments(footprint: Footprint) -> Iterator[Segment]:
    """Yields the ends of each stretch of line. A circle is one of no length."""
    yield from ((place, place) for place in footprint.places)
    for line in footprint.lines:
        yield from pairwise(line)


def surface(footprints: Iterable[Footprint]) -> Surface:
    """Cells that are well clear of every footprint have an infinite gap."""
    found = Surface(np.full(X.shape, np.inf), np.ones(X.shape), np.zeros(X.shape))
    for footprint in footprints:
        for start, end in segments(footprint):
            _lay(found, start, end, footprint.radius)
    return found


def walkways(gap: Floats, lantern: Point, hero: HeroRules, right: float) -> Walkways:
    """Ground within the heroes' bounds counts only if they can get to it without leaving those."""
    x, y, clear = X[NODES], Y[NODES], (gap >= BODY) & (np.abs(Y) <= DEPTH)
    half = CELLS_PER_NODE // 2
    links = [
        clear[NODES] & shifted(clear, dx * half, dy * half)[NODES] & shifted(clear[NODES], dx, dy)
        for dx, dy in STEPS
    ]
    in_bounds = (x >= hero.left) & (x <= right) & (y <= hero.top)
    away = np.abs(x - lantern.x) + np.abs(y - lantern.y)
    reached = np.zeros(x.shape, np.bool_)
    reached.flat[np.where(clear[NODES] & in_bounds, away, np.inf).argmin()] = True
    for allowed in (in_bounds, ~in_bounds):
        count = 0
        while count < (count := int(np.count_nonzero(reached))):
            for (dx, dy), link in zip(STEPS, links, strict=True):
                reached |= link & allowed & shifted(reached, dx, dy)
    return Walkways(
        reached,
        [
            link & reached & shifted(reached, dx, dy)
            for (dx, dy), link in zip(STEPS, links, strict=True)
        ],
    )


def shifted(grid: NDArray[_Item], dx: int, dy: int) -> NDArray[_Item]:
    """Returns what lies this far from each place, and zero past the edges."""
    moved, (columns, rows) = np.zeros_like(grid), grid.shape
    moved[max(0, -dx) : columns - max(0, dx), max(0, -dy) : rows - max(0, dy)] = grid[
        max(0, dx) : columns - max(0, -dx), max(0, dy) : rows - max(0, -dy)
    ]
    return moved


def _lay(found: Surface, start: Point, end: Point, radius: float) -> None:
    reach = radius + 2 * BODY
    box = _span(start.x - LEFT, end.x - LEFT, reach), _span(start.y - BOTTOM, end.y - BOTTOM, reach)
    dx, dy, along_x, along_y = X[box] - start.x, Y[box] - start.y, end.x - start.x, end.y - start.y
    if square := along_x * along_x + along_y * along_y:
        share = ((dx * along_x + dy * along_y) / square).clip(0, 1)
        dx, dy = dx - share * along_x, dy - share * along_y
    distance = np.sqrt(dx * dx + dy * dy)
    nearer, scale = distance - radius < found.gap[box], 1 / np.maximum(distance, 1e-9)
    for grid, values in zip(found, (distance - radius, dx * scale, dy * scale), strict=True):
        grid[box][nearer] = values[nearer]


def _span(first: float, second: float, reach: float) -> slice:
    low, high = min(first, second) - reach, max(first, second) + reach
    return slice(max(0, int(low / CELL)), max(0, int(high / CELL) + 1))
