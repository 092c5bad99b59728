"""Lays out the copies of a look's layer, in an area that is at the origin and points right."""

from math import pi, radians, tau
from typing import NamedTuple

import numpy as np

from components.areas import Area, Circle, Cone
from components.ecs.table import Floats
from data.schema.presentation.look import MOST_IN_A_LAYER, LookLayer

GOLDEN_RATIO = 0.618


class Outline(NamedTuple):
    """An area's shape, in whole numbers so that layouts can be reused."""

    length: int
    """A line's length, or else the radius."""
    width: int = 0
    """A line's width. Any other shape has none."""
    degrees: int = 360

    @classmethod
    def of(cls, area: Area) -> "Outline":
        if isinstance(area, Circle):
            return cls(round(area.radius))
        if isinstance(area, Cone):
            return cls(round(area.radius), degrees=round(area.angle))
        return cls(max(1, round(area.length / 4)) * 4, max(1, round(area.width)))


class Layout(NamedTuple):
    x: Floats
    y: Floats
    order: Floats
    """From 0 to 1: how late in the `stagger` each copy starts."""


def lay_out(layer: LookLayer, outline: Outline, rng: np.random.Generator) -> Layout:
    if layer.place in ("centre", "tip"):
        count = layer.count or 1
        along = layer.reach if layer.place == "tip" else 0.5 * bool(outline.width)
        x = np.full(count, outline.length * along, float)
        return Layout(x, np.zeros(count), np.linspace(0, 1, count))
    layout = (_on_a_line if outline.width else _in_a_circle)(layer, outline, rng)
    is_shower = layer.motion == "fall" or layer.on in ("lasting", "windup")
    if layer.place == "fill" and is_shower:
        return layout._replace(order=rng.permutation(layout.order))
    return layout


def _steps(layer: LookLayer, natural_count: float) -> Floats:
    """Evenly between 0 and 1, one for each copy."""
    count = layer.count or min(MOST_IN_A_LAYER, max(1, round(natural_count)))
    return (np.arange(count) + 0.5) / count


def _scattered(count: int, rng: np.random.Generator) -> Floats:
    """Between -0.5 and 0.5, with no two neighbours close."""
    return np.asarray((np.arange(count) * GOLDEN_RATIO + rng.random()) % 1 - 0.5)


def _on_a_line(layer: LookLayer, outline: Outline, rng: np.random.Generator) -> Layout:
    length, width = outline.length * layer.reach, outline.width
    rows = {"fill": max(1, width / layer.spacing), "edge": 2}.get(layer.place, 1)
    along = _steps(layer, rows * length / layer.spacing)
    across: Floats = np.zeros(len(along))
    if layer.place == "fill":
        across = _scattered(len(along), rng)
    elif layer.place == "edge":
        across = np.resize((-0.5, 0.5), len(along))
    return Layout(along * length, across * width, along)


def _in_a_circle(layer: LookLayer, outline: Outline, rng: np.random.Generator) -> Layout:
    radius, span = outline.length * layer.reach, radians(outline.degrees)
    if layer.place == "fill":
        order = _steps(layer, radius**2 * span / 2 / layer.spacing**2)
        far, bearing = np.sqrt(order) * 0.92, _scattered(len(order), rng) * span
    elif layer.place == "edge":
        order = _steps(layer, radius * span / layer.spacing)
        far, bearing = np.ones(len(order)), (order - 0.5) * span
    else:
        wanted = len(_steps(layer, layer.arms * radius / layer.spacing))
        each = max(1, wanted // layer.arms)
        far = order = np.tile((np.arange(each) + 0.7) / each, layer.arms)
        bearing = ((np.arange(layer.arms).repeat(each) + 0.5) / layer.arms - 0.5) * span
        bearing += far * radians(layer.twist) + (span >= tau) * rng.uniform(-pi, pi)
    return Layout(np.cos(bearing) * far * radius, np.sin(bearing) * far * radius, order)
