"""Drops drift home, and gather loosely there. A lantern that can be moved takes them along."""

import numpy as np

from components.ecs.table import Floats, Ints
from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.stage import Light
from data.schema.stage import StageDef
from systems import feature
from systems.maths import TINY, direction

GATHER_AT = 0.6
"""They come to rest at this share of the pouring radius."""
SPOTS, GOLDEN_ANGLE = 61, 137.5
OVAL_X, OVAL_Y = 30.0, 64.0
"""The radii of the oval that they fill, whose left end is at the stage's `drops_to`."""
ARRIVED = 4.0
_SPOT_X, _SPOT_Y = np.array([direction(n * GOLDEN_ANGLE) for n in range(SPOTS)]).T * np.sqrt(
    (np.arange(SPOTS) + 0.5) / SPOTS
)


def headings(rows: Ints) -> tuple[Floats, Floats]:
    """Returns a unit vector for each of these pickups, or zero for one that is home."""
    pickups, light = resource(Pickups), resource(Light)
    dx, dy, near = _toward_home(pickups, rows)
    distance = np.sqrt(dx * dx + dy * dy) + TINY
    away = distance > near
    way_x, way_y, moving = dx * away / distance, dy * away / distance, away.nonzero()[0]
    if len(moving):
        x, y = pickups.x[rows[moving]], pickups.y[rows[moving]]
        for one in feature.active():
            if found := one.ways_round(x, y, light.x, light.y):
                blocked = moving[found[0]]
                way_x[blocked], way_y[blocked] = found[1:]
    return way_x, way_y


def _toward_home(pickups: Pickups, rows: Ints) -> tuple[Floats, Floats, float]:
    """Returns the offset from each to where it gathers, and how near to that it stops."""
    stage, light = resource(StageDef), resource(Light)
    dx, dy = -pickups.x[rows], light.y - pickups.y[rows]
    if stage.light.circle:
        return dx + light.x, dy, stage.light.pour_radius * GATHER_AT
    # Multiplied, so that drops made one after another do not fill the middle first.
    spots = pickups.entity[rows] * 23 % SPOTS
    dx += stage.drops_to + (1 + _SPOT_X[spots]) * OVAL_X
    dy += _SPOT_Y[spots] * OVAL_Y
    return dx, dy, ARRIVED
