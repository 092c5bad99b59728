"""Makes hazards, and finds who stands in one."""

from functools import lru_cache

from components.areas import Area, Circle, Line
from components.ecs.table import Ints, Mask
from components.ecs.tables import MovingTable
from components.ground import Hazard
from data import ground_grid as grid
from data.schema.ground import HazardDef
from systems.ground import bodies
from systems.ground.terrain import SLACK, cells
from systems.maths import length, unit


def make(name: str, kind: HazardDef) -> Hazard:
    return Hazard(name, *_ground_of(kind))


def rows_in(hazard: Hazard, kind: HazardDef, table: MovingTable) -> Ints:
    rows = hazard.cells.take(cells(table.x, table.y)).nonzero()[0]
    return rows[~bodies.flying(table, rows)] if kind.grounded and len(rows) else rows


@lru_cache(maxsize=64)
def _ground_of(kind: HazardDef) -> tuple[tuple[Area, ...], Mask]:
    areas: list[Area] = []
    for start, end in grid.segments(kind):
        dx, dy = end.x - start.x, end.y - start.y
        areas += [Circle(point.x, point.y, kind.radius) for point in (start, end)]
        if dx or dy:
            areas.append(Line(start.x, start.y, length(dx, dy), *unit(dx, dy), 2 * kind.radius))
    covered = grid.surface([kind]).gap <= -SLACK
    covered[-1] = False
    return tuple(dict.fromkeys(areas)), covered.ravel()
