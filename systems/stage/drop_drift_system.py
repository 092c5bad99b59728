"""Drops drift home, and gather loosely there. A lantern that can be moved takes them along."""

import numpy as np

from components.ecs.table import Floats, Ints
from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.stage import Light
from data.content import Content
from data.schema.stage import StageDef
from systems import feature
from systems.maths import TINY, direction
from systems.system import System

GATHER_AT = 0.6
"""They come to rest at this share of the pouring radius."""
SPOTS, GOLDEN_ANGLE = 61, 137.5
OVAL_X, OVAL_Y = 30.0, 64.0
"""The radii of the oval that they fill, whose left end is at the stage's `drops_to`."""
ARRIVED = 4.0
_SPOT_X, _SPOT_Y = np.array([direction(n * GOLDEN_ANGLE) for n in range(SPOTS)]).T * np.sqrt(
    (np.arange(SPOTS) + 0.5) / SPOTS
)


class DropDriftSystem(System):
    """On a stage it replaces the plain leftward drift that `PickupSystem` has just set."""

    period, offset = 4, 1

    def run(self, tick: int) -> None:
        pickups, light = resource(Pickups), resource(Light)
        if not pickups.count:
            return
        rows, speed = (pickups.pulled == 0).nonzero()[0], resource(Content).rules.loot.drift
        dx, dy, near = _toward_home(pickups, rows)
        distance = np.sqrt(dx * dx + dy * dy) + TINY
        drift = (distance > near) * speed
        pickups.vx[rows], pickups.vy[rows] = dx * drift / distance, dy * drift / distance
        moving = rows[pickups.vx[rows] != 0]
        x, y = pickups.x[moving], pickups.y[moving]
        for one in feature.active():
            if found := one.ways_round(x, y, light.x, light.y):
                blocked, way_x, way_y = moving[found[0]], found[1], found[2]
                pickups.vx[blocked], pickups.vy[blocked] = way_x * speed, way_y * speed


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
