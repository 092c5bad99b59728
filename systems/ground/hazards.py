"""Makes hazards, finds who stands in one, and hits them."""

from functools import lru_cache

import numpy as np

from components.areas import Area, Circle, Line
from components.ecs.table import Ints, Mask
from components.ecs.tables import Monsters, MovingTable
from components.ecs.world import resource
from components.ground import Hazard
from components.monsters import Bestiary
from data import ground_grid as grid
from data.schema.ground import Harm, HazardDef
from systems.ground import bodies, harm
from systems.ground.terrain import SLACK, cells
from systems.maths import length, unit


def make(name: str, kind: HazardDef) -> Hazard:
    return Hazard(name, *_ground_of(kind))


def rows_in(hazard: Hazard, kind: HazardDef, table: MovingTable) -> Ints:
    rows = hazard.cells.take(cells(table.x, table.y)).nonzero()[0]
    return rows[~bodies.flying(table, rows)] if kind.grounded and len(rows) else rows


def hit(kind: HazardDef, ally_rows: Ints, monster_rows: Ints) -> None:
    if kind.natives and len(monster_rows):
        bestiary = resource(Bestiary)
        native = np.zeros(len(bestiary.ids), np.bool_)
        native[[bestiary.index[name] for name in kind.natives.monsters]] = True
        at_home = native[resource(Monsters).kind[monster_rows]]
        harm.deal(_giving(kind.natives.apply), ally_rows[:0], monster_rows[at_home], over_time=True)
        monster_rows = monster_rows[~at_home]
    harm.deal(kind, ally_rows, monster_rows, over_time=True)
    for extra in kind.also:
        more = _giving(extra.apply, extra.seconds, kind.affects)
        harm.deal(more, ally_rows, monster_rows, over_time=True)


@lru_cache(maxsize=64)
def _giving(status: str | None, seconds: float | None = None, affects: str = "both") -> Harm:
    return Harm().model_copy(update={"apply": status, "seconds": seconds, "affects": affects})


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
