"""Says how the drops that no hero pulls move."""

import numpy as np

from components.ecs.table import Floats, Ints
from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.hero import HeroBounds
from components.loot import PickupKinds
from components.run import FieldRules
from components.units import HALF_DEPTH
from systems import feature


def headings(pickups: Pickups, rows: Ints) -> tuple[Floats, Floats]:
    """Returns the way that each drifts, which is zero for one at rest."""
    way_x, way_y = _homeward(pickups, rows)
    # One with a time limit lies where it fell, if that is on the heroes' ground.
    if len(lying := resource(PickupKinds).lasts[pickups.kind[rows]].nonzero()[0]):
        x, y, bounds = pickups.x[rows[lying]], pickups.y[rows[lying]], resource(HeroBounds)
        way_x[lying] = np.sign(x.clip(bounds.left, bounds.right) - x)
        way_y[lying] = np.sign(y.clip(-HALF_DEPTH, bounds.top) - y)
    return way_x, way_y


def _homeward(pickups: Pickups, rows: Ints) -> tuple[Floats, Floats]:
    for one in feature.active():
        if found := one.drop_headings(rows):
            return found
    beyond = pickups.x[rows] > resource(FieldRules).drops_to
    return np.where(beyond, -1.0, 0.0), np.zeros(len(rows))
