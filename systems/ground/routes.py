"""Finds the way round obstacles. A *route* holds a turn for every node, toward one goal."""

import numpy as np
from numpy.typing import NDArray

from components.ecs.table import Floats, Ints, Mask
from components.ground import Terrain
from data import ground_grid as grid
from systems.ground import terrain as terrains
from systems.maths import TINY, length

IN_SIGHT = len(grid.STEPS) * len(grid.STEPS)
"""The turn of a node from which the goal is straight ahead. Any other is its next two steps."""
RAYS, RAY_STEP = 192, 8.0
"""Sight is tried along this many rays above the goal, and as many below."""

_STEPS = np.array(grid.STEPS, np.float64)
_PAIRS = np.vstack(((_STEPS[:, None] + _STEPS).reshape(-1, 2), (0, 0))).T
_TURN_X, _TURN_Y = _PAIRS / np.sqrt(np.maximum(1, _PAIRS[0] * _PAIRS[0] + _PAIRS[1] * _PAIRS[1]))
_NEIGHBOURS = np.array([dx * grid.X[grid.NODES].shape[1] + dy for dx, dy in grid.STEPS])
_COSTS = np.array(terrains.STEP_COSTS)[:, None]
# Rays and their lengths are measured along the axes, which needs no angles.
_ACROSS = np.tile((np.arange(RAYS) + 0.5) * (2 / RAYS) - 1, 2)
_UP = (1 - np.abs(_ACROSS)) * np.repeat((1, -1), RAYS)
_LENGTHS = np.arange(1.0, 120) * RAY_STEP
_RAY_CELLS = [
    np.rint(way[:, None] * _LENGTHS / grid.CELL).astype(np.int32) for way in (_ACROSS, _UP)
]


def detours(
    terrain: Terrain, x: Floats, y: Floats, goal_x: float, goal_y: float
) -> tuple[Ints, Floats, Floats]:
    """Returns which of the points cannot go straight to the goal, and a unit heading for each."""
    places = terrains.cells(x, y)
    turns = _route(terrain, goal_x, goal_y).take(terrain.node.take(places))
    if not len(hidden := (turns != IN_SIGHT).nonzero()[0]):
        return hidden, x[:0], y[:0]
    places, turns = places.take(hidden), turns.take(hidden)
    way_x, way_y = _TURN_X.take(turns), _TURN_Y.take(turns)
    # What suits its node may lead a body that touches an obstacle into it, so that one makes for
    # the next node instead.
    if len(close := terrain.near.take(places).nonzero()[0]):
        nodes = terrain.node.take(places[close]) + _NEIGHBOURS.take(turns[close] // len(grid.STEPS))
        dx = terrain.node_x.take(nodes, mode="clip") - x[hidden[close]]
        dy = terrain.node_y.take(nodes, mode="clip") - y[hidden[close]]
        distance = np.sqrt(dx * dx + dy * dy) + TINY
        way_x[close], way_y[close] = dx / distance, dy / distance
    return hidden, way_x, way_y


def way_round(terrain: Terrain, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
    """Returns the offset to a goal, turned the way in which a walker must set out for it."""
    distance = length(dx, dy)
    shares = np.arange(0, distance, RAY_STEP / 2) / (distance or 1)
    if not np.count_nonzero(terrain.solid.take(terrains.cells(x + dx * shares, y + dy * shares))):
        return dx, dy
    hidden, way_x, way_y = detours(terrain, np.array([x]), np.array([y]), x + dx, y + dy)
    return (way_x.item() * distance, way_y.item() * distance) if len(hidden) else (dx, dy)


def _route(terrain: Terrain, x: float, y: float) -> NDArray[np.uint8]:
    goal = terrain.hub.item(terrain.node.item(terrains.cell(x, y)))
    if goal not in terrain.routes:
        costs, nodes = _walking_costs(terrain, goal), np.arange(len(terrain.reached))
        onward = costs.take(nodes + _NEIGHBOURS[:, None], mode="clip") + _COSTS
        first = np.where(terrain.links, onward, terrains.BLOCKED).argmin(axis=0)
        second = first.take(nodes + _NEIGHBOURS[first], mode="clip")
        turns = np.where(_in_sight(terrain, goal), IN_SIGHT, first * len(grid.STEPS) + second)
        terrain.routes[goal] = turns.astype(np.uint8)
    return terrain.routes[goal]


def _walking_costs(terrain: Terrain, goal: int) -> Ints:
    """Each scan carries the least cost down every straight line at once, until none falls."""
    costs = np.full(len(terrain.reached), terrains.BLOCKED, np.int64)
    costs[goal], last_total = 0, -1
    while (total := int(costs.sum())) != last_total:
        last_total = total
        for nodes, cost in terrain.scans:
            costs[nodes] = np.minimum.accumulate(costs.take(nodes) - cost) + cost
    return costs


def _in_sight(terrain: Terrain, goal: int) -> Mask:
    x, y = terrain.node_x.item(goal), terrain.node_y.item(goal)
    column, row = divmod(terrains.cell(x, y), grid.ROWS)
    columns = (_RAY_CELLS[0] + column).clip(0, grid.COLUMNS - 1)
    blocked = terrain.solid.take(columns * grid.ROWS + (_RAY_CELLS[1] + row).clip(0, grid.ROWS - 1))
    blocked[:, -1] = True
    clear_for = _LENGTHS[blocked.argmax(axis=1)]
    dx, dy = terrain.node_x - x, terrain.node_y - y
    distance = np.abs(dx) + np.abs(dy)
    ray = ((dx / (distance + 1e-6) + 1) * (RAYS / 2)).astype(np.int64) + (dy < 0) * RAYS
    seen: Mask = distance <= clear_for[ray]
    return seen
