"""Keeps bodies out of obstacles."""

import numpy as np

from components.ecs.table import Floats, Ints
from components.ecs.world import resource
from components.ground import Terrain
from components.hero import HeroBounds
from components.units import HALF_DEPTH, HALF_WIDTH
from systems.ground.terrain import cell, cells

SAFE_STEP = 4.0
"""A step this short on each axis cannot take a body past the middle of an obstacle."""
MOST_SUBSTEPS = 64

Bounds = tuple[float, float, float]
"""The left, right and top of the ground that some bodies keep to."""
FIELD: Bounds = (-HALF_WIDTH, np.inf, HALF_DEPTH)


def slide(
    terrain: Terrain, now: Floats, last: Floats, places: Ints, bounds: Bounds = FIELD
) -> Floats:
    """Returns where bodies end up, as a row of x and one of y. `places` has the cell of each.

    A body is pushed straight out of what it has stepped into, so it slides along an edge. If that
    leaves it in another, it stays where it was; and failing that, it goes to the nearest node.
    """
    planes = terrain.planes.take(places, axis=1)
    depth = np.maximum(0, planes[2] - now[0] * planes[0] - now[1] * planes[1])
    moved: Floats = now + planes[:2] * depth
    np.maximum(moved, ((bounds[0],), (-HALF_DEPTH,)), out=moved)
    np.minimum(moved, ((bounds[1],), (bounds[2],)), out=moved)
    if len(stuck := terrain.solid.take(cells(moved[0], moved[1])).nonzero()[0]):
        before, node = last[:, stuck], _nodes_within(terrain, terrain.node[places[stuck]], bounds)
        at_node = np.array((terrain.node_x[node], terrain.node_y[node]))
        moved[:, stuck] = np.where(terrain.solid[cells(before[0], before[1])], at_node, before)
    return moved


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
    planes = terrain.planes.take(places, axis=1)
    touches = terrain.near.take(places) & (planes[2] > x * planes[0] + y * planes[1])
    out: Floats = planes[:2] * touches
    return out


def heroes_bounds() -> Bounds:
    bounds = resource(HeroBounds)
    return bounds.left, bounds.right, bounds.top


def open_place(terrain: Terrain, x: float, y: float) -> tuple[float, float]:
    """Returns the nearest place that a hero can walk to."""
    if not terrain.near.item(place := cell(x, y)):
        return x, y
    point = np.array([[x], [y]], np.float64)
    moved = slide(terrain, point, point, np.array([place]), heroes_bounds())
    return moved.item(0), moved.item(1)


def _nodes_within(terrain: Terrain, nodes: Ints, bounds: Bounds) -> Ints:
    """Replaces each node that is out of bounds with the nearest one that is not."""
    if bounds is FIELD:
        return nodes
    x, y = terrain.node_x, terrain.node_y
    allowed = terrain.reached & (x >= bounds[0]) & (x <= bounds[1]) & (y <= bounds[2])
    for index in (~allowed[nodes]).nonzero()[0].tolist():
        away = np.abs(x - x[nodes[index]]) + np.abs(y - y[nodes[index]])
        nodes[index] = np.where(allowed, away, np.inf).argmin()
    return nodes
