"""The shape of the lantern's own light: its front or its circle, its bends and its shadows.

These functions read no resource, so the screen and the bots ask them too.
"""

from functools import lru_cache
from math import sqrt

import numpy as np

from components.ecs.table import Floats, Ints, Mask
from components.ground import Terrain
from components.stage import Light
from components.units import HALF_WIDTH
from data import ground_grid as grid
from data.schema.ground import HazardDef
from systems.maths import TINY

SHOULDER = 48.0
"""A bend fades out over this much y, half within its hazard's band and half outside."""
BEARINGS = 2048
"""Shadows are worked out along this many rays from the lantern."""
UNBLOCKED = 8.0 * HALF_WIDTH
"""The length of a ray that meets nothing."""

# Bearings are spread evenly round a diamond, which needs no angles: from the left over the top to
# the right, and back underneath.
_TURN = (np.arange(BEARINGS) + 0.5) * (4 / BEARINGS)
_ACROSS = 1 - np.abs(_TURN - 2)
_UP = (1 - np.abs(_ACROSS)) * np.sign(2 - _TURN)
_RAY_X, _RAY_Y = np.array((_ACROSS, _UP)) / np.sqrt(_ACROSS * _ACROSS + _UP * _UP)


def covers(light: Light, terrain: Terrain | None, x: Floats, y: Floats) -> Mask:
    """Returns which points the lantern lights."""
    lit: Mask = depth(light, x, y) >= 0
    if terrain and terrain.shadow_casters is not None:
        lit &= ~in_shadow(light, terrain, x, y)
    return lit


def depth(light: Light, x: Floats, y: Floats) -> Floats:
    """Returns how far inside the light's edge each point is, shadows aside."""
    if light.radius is None:
        inside = light.front - x
    else:
        dx, dy = x - light.x, y - light.y
        inside = light.radius - np.sqrt(dx * dx + dy * dy + TINY)
    return inside if light.bends is None else inside + light.bends.take(_rows(y), mode="clip")


def within_edge(light: Light, x: float, y: float) -> bool:
    """Whether one point's `depth` is 0 or more, for a light with no bends."""
    if light.radius is None:
        return x <= light.front
    dx, dy = x - light.x, y - light.y
    return sqrt(dx * dx + dy * dy + TINY) <= light.radius


def in_shadow(light: Light, terrain: Terrain, x: Floats, y: Floats) -> Mask:
    dx, dy = x - light.x, y - light.y
    across = dx / (np.abs(dx) + np.abs(dy) + TINY)
    bearings = (np.where(dy >= 0, 1 + across, 3 - across) * (BEARINGS / 4)).astype(np.int64)
    clear = ray_lengths(terrain, light.x, light.y).take(bearings, mode="clip")
    hidden: Mask = dx * dx + dy * dy > clear * clear
    return hidden


@lru_cache(maxsize=4)
def ray_lengths(terrain: Terrain, x: float, y: float) -> Floats:
    """Returns how far light from this point gets on each bearing. It passes the middle of what
    stops it, so that the obstacle itself is lit."""
    assert terrain.shadow_casters is not None
    from_x, from_y, to_x, to_y, radius = terrain.shadow_casters[:, :, None]
    start, end = (
        (_RAY_X * dx + _RAY_Y * dy, _RAY_X * dy - _RAY_Y * dx)
        for dx, dy in ((from_x - x, from_y - y), (to_x - x, to_y - y))
    )
    # The point of each caster's middle line that is nearest to the ray.
    slant = start[1] - end[1]
    share = (start[1] / np.where(slant == 0, 1.0, slant)).clip(0, 1)
    ahead, aside = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    stopped = (ahead > 0) & (np.abs(aside) <= radius)
    lengths: Floats = np.where(stopped, ahead + radius / 2, UNBLOCKED).min(axis=0)
    return lengths


@lru_cache(maxsize=64)
def band(kind: HazardDef) -> Floats:
    """Returns, for each row of the ground's grid, the share of a hazard's bend that it gets."""
    y = grid.Y[0]
    covered = np.zeros(grid.ROWS, np.bool_)
    for start, end in grid.segments(kind):
        low, high = sorted((start.y, end.y))
        covered |= (y >= low - kind.radius) & (y <= high + kind.radius)
    gaps = np.abs(y[:, None] - y)
    inward = np.where(covered, SHOULDER, gaps).min(axis=1)
    outward = np.where(covered, gaps, SHOULDER).min(axis=1)
    share = (0.5 + (inward - outward) / SHOULDER).clip(0, 1)
    # A narrow band still bends the light fully along its middle.
    return smoothed(share / (share.max() or 1))


def smoothed(share: Floats) -> Floats:
    """Eases shares from 0 to 1 in and out."""
    return share * share * (3 - 2 * share)


def _rows(y: Floats) -> Ints:
    return ((y - grid.BOTTOM) * (1 / grid.CELL)).astype(np.int64)
