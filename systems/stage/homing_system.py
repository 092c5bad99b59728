"""Where the lantern can be moved, drops drift to wherever it is."""

import numpy as np

from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.stage import Light
from data.content import Content
from data.schema.stage import StageDef
from systems.maths import TINY
from systems.system import System

GATHER_AT = 0.6
"""They come to rest at this share of the pouring radius."""


class HomingSystem(System):
    """It runs after `PickupSystem`, and overwrites the velocity that that set."""

    period, offset = 4, 1

    def run(self, tick: int) -> None:
        rules, pickups, light = resource(StageDef).light, resource(Pickups), resource(Light)
        if not (rules.circle and pickups.count):
            return
        rows = (pickups.pulled == 0).nonzero()[0]
        dx, dy = light.x - pickups.x[rows], light.y - pickups.y[rows]
        distance = np.sqrt(dx * dx + dy * dy) + TINY
        drift = (distance > rules.pour_radius * GATHER_AT) * resource(Content).rules.loot.drift
        pickups.vx[rows], pickups.vy[rows] = dx * drift / distance, dy * drift / distance
