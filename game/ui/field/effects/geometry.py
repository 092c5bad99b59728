"""Where the pieces of an effect go."""

from itertools import pairwise
from math import atan2, hypot, pi, radians, tau

import numpy as np

from components.areas import Area, Cone, Line
from components.ecs.table import Floats

Polyline = tuple[tuple[float, float], ...]


def jittered_path(
    dice: np.random.Generator, path: Polyline, jagged: bool, wavy: bool
) -> tuple[Floats, Floats]:
    """The path cut into short steps that stray from it, but pass through each of its points."""
    points, phase = [], dice.random() * tau
    for (x, y), (to_x, to_y) in pairwise(path):
        dx, dy = to_x - x, to_y - y
        length = hypot(dx, dy) or 1
        steps = int(length / 9) + 2
        share = np.arange(steps) / steps
        stray = jagged * dice.uniform(-5, 5, steps) * (share > 0)
        stray += wavy * 6 * np.sin(share * length / 8 + phase) * np.sin(share * pi)
        stray /= length
        points.append((x + dx * share - dy * stray, y + dy * share + dx * stray))
    xs, ys = np.hstack((*points, np.array(path[-1])[:, None]))
    return xs, ys


def points_in(dice: np.random.Generator, area: Area, count: int) -> tuple[Floats, Floats]:
    """Points that fill the area evenly, as the seeds of a sunflower do."""
    far = (np.arange(count) + dice.random(count)) / count
    side = (np.arange(count) * 0.618 + dice.random()) % 1 - 0.5
    if isinstance(area, Line):
        along, across = far * area.length, side * area.width
        x, y = area.dx * along - area.dy * across, area.dy * along + area.dx * across
        return area.x + x, area.y + y
    turn = side * tau
    if isinstance(area, Cone):
        turn = atan2(area.dy, area.dx) + side * radians(area.angle)
    far = np.sqrt(far) * area.radius * 0.95
    return area.x + np.cos(turn) * far, area.y + np.sin(turn) * far


def area_size(area: Area) -> int:
    """In square units. A thin line counts as wider than it is."""
    if isinstance(area, Line):
        return int(area.length * max(area.width, 24))
    return int(area.radius**2 * (radians(area.angle) / 2 if isinstance(area, Cone) else pi))
