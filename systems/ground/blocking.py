"""Keeps bodies out of obstacles."""

import numpy as np

from components.ecs.table import Floats, Ints, Mask
from components.ecs.world import resource
from components.ground import Terrain
from components.hero import HeroBounds
from components.units import HALF_DEPTH, HALF_WIDTH
from systems.ground.terrain import cell, cells

SAFE_STEP = 4.0
"""A step this short on each axis cannot take a body past the middle of an obstacle."""
MOST_SUBSTEPS = 64

Points = tuple[Floats, Floats]
Bounds = tuple[float, float, float]
"""The left, right and top of the ground that some bodies keep to."""
FIELD: Bounds = (-HALF_WIDTH, np.inf, HALF_DEPTH)


def slide(
    terrain: Terrain, now: Points, last: Points, places: Ints, bounds: Bounds = FIELD
) -> Points:
    """Returns where bodies end up. `places` has the cell of each.

    A body is pushed straight out of what it has stepped into, so it slides along an edge. If that
    leaves it in another, it stays where it was; and failing that, it goes to the nearest node.
    """
    planes = terrain.planes.take(places, axis=0).T
    out_x, out_y, (x, y) = planes[0], planes[1], now
    depth = np.maximum(0.0, planes[2] - x * out_x - y * out_y)
    x, y = x + out_x * depth, y + out_y * depth
    if bounds is FIELD and not np.count_nonzero(terrain.cramped.take(places)):
        return x, y
    np.minimum(np.maximum(x, bounds[0], out=x), bounds[1], out=x)
    np.minimum(np.maximum(y, -HALF_DEPTH, out=y), bounds[2], out=y)
    if len(stuck := terrain.solid[cells(x, y)].nonzero()[0]):
        last_x, last_y = last[0][stuck], last[1][stuck]
        node = _nodes_within(terrain, terrain.node[places[stuck]], bounds)
        was_stuck = terrain.solid[cells(last_x, last_y)]
        x[stuck] = np.where(was_stuck, terrain.node_x[node], last_x)
        y[stuck] = np.where(was_stuck, terrain.node_y[node], last_y)
    return x, y


def sweep(terrain: Terrain, now: Floats, last: Floats) -> Floats:
    """Returns how far bodies get with a long step: to where they first enter an obstacle."""
    step = now - last
    count = min(int(np.abs(step).max() / SAFE_STEP) + 1, MOST_SUBSTEPS)
    path = last[:, None] + step[:, None] * (np.arange(1, count + 1) / count)[:, None]
    path[:, -1] = now
    blocked = terrain.solid.take(cells(path[0], path[1]))
    blocked[-1] = True
    reached: Floats = path[:, blocked.argmax(axis=0), np.arange(now.shape[1])]
    return reached


def way_out(terrain: Terrain, x: Floats, y: Floats) -> Floats:
    """Returns the unit vector out of the obstacle that each point touches, or zero."""
    places = cells(x, y)
    planes = terrain.planes.take(places, axis=0).T
    touches = terrain.near.take(places) & (planes[2] > x * planes[0] + y * planes[1])
    out: Floats = planes[:2] * touches
    return out


def heroes_bounds() -> Bounds:
    bounds = resource(HeroBounds)
    return bounds.left, bounds.right, bounds.top


def is_clear(terrain: Terrain, x: float, y: float) -> bool:
    """Whether one body touches no obstacle, at a fraction of numpy's cost."""
    if not terrain.near.item(place := cell(x, y)):
        return True
    out_x, out_y, offset = terrain.planes[place].tolist()
    return x * out_x + y * out_y >= offset and not terrain.solid.item(place)


def open_place(terrain: Terrain, x: float, y: float) -> tuple[float, float]:
    """Returns the nearest place that a hero can walk to."""
    if is_clear(terrain, x, y):
        return x, y
    point = np.array([x], np.float64), np.array([y], np.float64)
    to_x, to_y = slide(terrain, point, point, cells(*point), heroes_bounds())
    return to_x.item(), to_y.item()


def uncovered_place(terrain: Terrain, x: float, y: float) -> tuple[float, float]:
    """Returns the nearest place that a hero can walk to and no obstacle's sprite covers. Where
    obstacles leave no such place, any that can be walked to will do."""
    if not terrain.covered.item(cell(x, y)):
        return x, y
    node_x, node_y = terrain.node_x, terrain.node_y
    free = _walkable(terrain, heroes_bounds()) & ~terrain.covered.take(cells(node_x, node_y))
    if not np.count_nonzero(free):
        return open_place(terrain, x, y)
    dx, dy = node_x - x, node_y - y
    node = int(np.where(free, dx * dx + dy * dy, np.inf).argmin())
    return node_x.item(node), node_y.item(node)


def _walkable(terrain: Terrain, bounds: Bounds) -> Mask:
    x, y = terrain.node_x, terrain.node_y
    return terrain.reached & (x >= bounds[0]) & (x <= bounds[1]) & (y <= bounds[2])


def _nodes_within(terrain: Terrain, nodes: Ints, bounds: Bounds) -> Ints:
    """Replaces each node that is out of bounds with the nearest one that is not."""
    if bounds is FIELD:
        return nodes
    x, y, allowed = terrain.node_x, terrain.node_y, _walkable(terrain, bounds)
    for index in (~allowed[nodes]).nonzero()[0].tolist():
        away = np.abs(x - x[nodes[index]]) + np.abs(y - y[nodes[index]])
        nodes[index] = np.where(allowed, away, np.inf).argmin()
    return nodes
