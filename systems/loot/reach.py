"""Finds where loot may rest: on the heroes' ground, and clear of obstacles."""

from components.ecs.world import resource
from components.hero import HeroBounds
from components.units import HALF_DEPTH
from systems import feature
from systems.maths import clamp


def within_bounds(x: float, y: float) -> tuple[float, float]:
    bounds = resource(HeroBounds)
    return clamp(x, bounds.left, bounds.right), clamp(y, -HALF_DEPTH, bounds.top)


def clear_of_obstacles(x: float, y: float) -> tuple[float, float]:
    for one in feature.active():
        x, y = one.clear_of_obstacles(x, y)
    return x, y


def prize_place(x: float, y: float) -> tuple[float, float]:
    """Returns the nearest place where a hero can both see a flask or a landmark and walk to it."""
    return clear_of_obstacles(*within_bounds(x, y))
