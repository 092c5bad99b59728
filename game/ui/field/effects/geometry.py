"""Points and paths for placing particles."""

from itertools import pairwise
from math import atan2, hypot, pi, radians, tau

import numpy as np

from components.areas import Area, Cone, Line
from components.ecs.table import Floats, Ints

Polyline = tuple[tuple[float, float], ...]


def jittered_path(
    rng: np.random.Generator, path: Polyline, jagged: bool, wavy: bool
) -> tuple[Floats, Floats]:
    """The path cut into short steps that stray from it, but pass through its points."""
    points, phase = [], rng.random() * tau
    for (x, y), (to_x, to_y) in pairwise(path):
        dx, dy = to_x - x, to_y - y
        length = hypot(dx, dy) or 1
        steps = int(length / 9) + 2
        fraction = np.arange(steps) / steps
        stray = jagged * rng.uniform(-5, 5, steps) * (fraction > 0)
        stray += wavy * 6 * np.sin(fraction * length / 8 + phase) * np.sin(fraction * pi)
        stray /= length
        points.append((x + dx * fraction - dy * stray, y + dy * fraction + dx * stray))
    xs, ys = np.hstack((*points, np.array(path[-1])[:, None]))
    return xs, ys


def points_in(rng: np.random.Generator, area: Area, count: int) -> tuple[Floats, Floats]:
    """Points spread evenly over the area, by the golden ratio."""
    far = (np.arange(count) + rng.random(count)) / count
    side = (np.arange(count) * 0.618 + rng.random()) % 1 - 0.5
    if isinstance(area, Line):
        along, across = far * area.length, side * area.width
        x, y = area.dx * along - area.dy * across, area.dy * along + area.dx * across
        return area.x + x, area.y + y
    bearing = side * tau
    if isinstance(area, Cone):
        bearing = atan2(area.dy, area.dx) + side * radians(area.angle)
    far = np.sqrt(far) * area.radius * 0.95
    return area.x + np.cos(bearing) * far, area.y + np.sin(bearing) * far


def one_per_cell(x: Floats, y: Floats, size: float) -> Ints:
    """The index of the first point in each square of this size that has any."""
    return np.unique(x // size * 4096 + y // size, return_index=True)[1]


def area_size(area: Area) -> int:
    """The area in square units. A thin line counts as wider than it is."""
    if isinstance(area, Line):
        return int(area.length * max(area.width, 24))
    return int(area.radius**2 * (radians(area.angle) / 2 if isinstance(area, Cone) else pi))
