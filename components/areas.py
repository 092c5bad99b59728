"""Shapes on the ground, which warnings show and hits use."""

from typing import NamedTuple

import numpy as np

from components.ecs.table import Floats, Mask


class Circle(NamedTuple):
    x: float
    y: float
    radius: float

    def covers(self, x: Floats, y: Floats, size: Floats | float) -> Mask:
        dx, dy, reach = x - self.x, y - self.y, size + self.radius
        return dx * dx + dy * dy <= reach * reach


class Cone(NamedTuple):
    x: float
    y: float
    radius: float
    dx: float
    """With `dy`, the unit vector down its middle."""
    dy: float
    angle: float
    """Its whole width, in degrees."""
    cosine: float
    """Of half that angle."""

    def covers(self, x: Floats, y: Floats, size: Floats | float) -> Mask:
        dx, dy = x - self.x, y - self.y
        distance = np.sqrt(dx * dx + dy * dy)
        ahead = dx * self.dx + dy * self.dy + size >= distance * self.cosine
        return ahead & (distance <= size + self.radius)


class Line(NamedTuple):
    x: float
    y: float
    length: float
    dx: float
    """With `dy`, the unit vector along it."""
    dy: float
    width: float

    def covers(self, x: Floats, y: Floats, size: Floats | float) -> Mask:
        dx, dy = x - self.x, y - self.y
        along = np.abs(dx * self.dx + dy * self.dy - self.length / 2)
        across = np.abs(dx * self.dy - dy * self.dx)
        return (along <= size + self.length / 2) & (across <= size + self.width / 2)


Area = Circle | Cone | Line
