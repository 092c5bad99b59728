"""Drops drift home, and gather loosely there. A lantern that can be moved takes them along."""

import numpy as np

from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.stage import Light
from data.content import Content
from data.schema.stage import StageDef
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


class HomingSystem(System):
    """It runs after `PickupSystem`, and overwrites the velocity that that set."""

    period, offset = 4, 1

    def run(self, tick: int) -> None:
        stage, pickups, light = resource(StageDef), resource(Pickups), resource(Light)
        if not pickups.count:
            return
        rows = (pickups.pulled == 0).nonzero()[0]
        dx, dy, near = -pickups.x[rows], light.y - pickups.y[rows], ARRIVED
        if stage.light.circle:
            dx, near = dx + light.x, stage.light.pour_radius * GATHER_AT
        else:
            # Multiplied, so that drops made one after another do not fill the middle first.
            spots = pickups.entity[rows] * 23 % SPOTS
            dx += stage.drops_to + (1 + _SPOT_X[spots]) * OVAL_X
            dy += _SPOT_Y[spots] * OVAL_Y
        distance = np.sqrt(dx * dx + dy * dy) + TINY
        drift = (distance > near) * resource(Content).rules.loot.drift
        pickups.vx[rows], pickups.vy[rows] = dx * drift / distance, dy * drift / distance
