"""Works out once what a stage's obstacles come to, so that a tick only looks things up."""

from functools import lru_cache

import numpy as np

from components.ecs.table import Floats, Ints, Mask
from components.ground import RouteScan, Terrain
from data import ground_grid as grid
from data.schema.ground import ObstacleDef
from data.schema.rules.combat import HeroRules
from data.schema.stage import LightDef
from systems.maths import clamp

SLACK = 0.75 * grid.CELL
"""No point is farther than this from the centre of its cell."""
STEP_COSTS = (5, 5, 5, 5, 7, 7, 7, 7)
"""Whole numbers, nearly as 1 is to √2."""
BLOCKED = 2**20
"""More than any walk costs."""
PRIZE_ROOM, SPRITE_RISE = 2 * grid.BODY, 18.0
"""A prize keeps this far from an obstacle, and this much farther behind one, where its sprite
stands. Sprites are cosmetic, so no rule may measure them."""
# By whole units from the grid's corner. A clipping `take` then divides and bounds in one call.
_COLUMN_START = (np.arange(grid.COLUMNS) * grid.ROWS).repeat(int(grid.CELL))
_ROW = np.arange(grid.ROWS).repeat(int(grid.CELL))


def cells(x: Floats, y: Floats) -> Ints:
    """Returns the cell that each point is in, or the nearest one."""
    found = _COLUMN_START.take((x - grid.LEFT).astype(np.int64), mode="clip")
    found += _ROW.take((y - grid.BOTTOM).astype(np.int64), mode="clip")
    return found


def cell(x: float, y: float) -> int:
    """As `cells`, for one point, at a fraction of numpy's cost."""
    column = int(clamp((x - grid.LEFT) * (1 / grid.CELL), 0, grid.COLUMNS - 1))
    return column * grid.ROWS + int(clamp((y - grid.BOTTOM) * (1 / grid.CELL), 0, grid.ROWS - 1))


@lru_cache(maxsize=4)
def build(
    obstacles: tuple[ObstacleDef, ...], light: LightDef, hero: HeroRules, right: float
) -> Terrain:
    gap, out_x, out_y = grid.surface(obstacles)
    reached, links = grid.walkways(gap, light.lantern, hero, right)
    node, standable = _nearest_nodes(reached, gap >= grid.BODY - SLACK)
    offset = grid.X * out_x + grid.Y * out_y + (grid.BODY - gap)
    shadow_casters = [
        (start.x, start.y, end.x, end.y, one.radius)
        for one in obstacles
        if one.casts_shadow
        for start, end in grid.segments(one)
    ]
    return Terrain(
        near=((gap < grid.BODY + SLACK) | ~standable).ravel(),
        solid=~standable.ravel(),
        cramped=_cramped(
            standable, out_x * (grid.BODY - gap).clip(0), out_y * (grid.BODY - gap).clip(0)
        ),
        covered=(_covered(gap) | ~standable).ravel(),
        stops_shots=_inside([one for one in obstacles if one.stops_shots]),
        stops_beams=_inside([one for one in obstacles if one.stops_beams]),
        shadow_casters=np.array(shadow_casters, np.float64).T if shadow_casters else None,
        planes=np.column_stack([out_x.ravel(), out_y.ravel(), offset.ravel()]),
        node=node.ravel(),
        node_x=grid.X[grid.NODES].ravel(),
        node_y=grid.Y[grid.NODES].ravel(),
        reached=reached.ravel(),
        links=np.array([link.ravel() for link in links]),
        hub=_hubs(links),
        scans=[_scan(reached, link, step) for step, link in enumerate(links)],
    )


def _inside(obstacles: list[ObstacleDef]) -> Mask | None:
    return (grid.surface(obstacles).gap <= 0).ravel() if obstacles else None


def _covered(gap: Floats) -> Mask:
    beside, rises = gap < PRIZE_ROOM, range(int(SPRITE_RISE / grid.CELL) + 1)
    covered: Mask = np.logical_or.reduce([grid.shifted(beside, 0, -rise) for rise in rises])
    return covered


def _cramped(standable: Mask, push_x: Floats, push_y: Floats) -> Mask:
    """A body that is pushed out lands within a cell of where its cell's centre does."""
    roomy = (
        standable & (np.abs(grid.Y) < grid.DEPTH - grid.CELL) & (grid.X > grid.LEFT + 2 * grid.CELL)
    )
    landing = cells(grid.X + push_x, grid.Y + push_y)
    around = [grid.shifted(roomy, dx, dy).take(landing) for dx, dy in ((0, 0), *grid.STEPS)]
    cramped: Mask = ~np.logical_and.reduce(around).ravel()
    return cramped


def _nearest_nodes(reached: Mask, clear: Mask) -> tuple[Ints, Mask]:
    """Spreads each reached node's number over the cells: first over clear ground near it, which
    is where bodies may stand, and then over the rest."""
    numbers = np.zeros(clear.shape, np.int16)
    numbers[grid.NODES] = np.arange(1, reached.size + 1).reshape(reached.shape) * reached

    def spread(over: Mask | bool) -> None:
        for dx, dy in grid.STEPS[:4]:
            np.copyto(numbers, grid.shifted(numbers, dx, dy), where=over & (numbers == 0))

    for _ in range(grid.CELLS_PER_NODE + 2):
        spread(clear)
    standable = numbers > 0
    while not numbers.all():
        spread(True)
    return numbers.astype(np.int64) - 1, standable


def _hubs(links: list[Mask]) -> Ints:
    """Every third node each way is the hub of the neighbours that can step to it."""
    columns, rows = grid.X[grid.NODES].shape
    hubs = np.arange(columns * rows)
    column, row = hubs // rows, hubs % rows
    for (dx, dy), link in zip(grid.STEPS, links, strict=True):
        hubs += (link.ravel() & ((column + dx) % 3 == 1) & ((row + dy) % 3 == 1)) * (dx * rows + dy)
    return hubs


def _scan(reached: Mask, link: Mask, step: int) -> RouteScan:
    (dx, dy), (column, row) = grid.STEPS[step], reached.nonzero()
    order = np.lexsort((column * dx + row * dy, column * dy - row * dx))
    nodes = (column * reached.shape[1] + row)[order]
    costs = np.where(link.ravel()[nodes], STEP_COSTS[step], BLOCKED).astype(np.int64)
    return RouteScan(nodes, costs.cumsum() - costs)
