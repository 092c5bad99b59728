"""Puts pickups on the field."""

import numpy as np

from components.ecs.spawn import spawn_pooled
from components.ecs.table import Floats
from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.legacy import LegacyRules
from components.loot import PickupKinds
from data.content import Content


def drop_pickups(name: str, x: Floats, y: Floats, worth: Floats | float) -> None:
    if len(x):
        kind = resource(PickupKinds).index[name]
        spawn_pooled(resource(Pickups), len(x), x, y, worth=worth, kind=kind)


def drop_within_limit(name: str, x: list[float], y: list[float], worth: float) -> None:
    """On a full field it adds to the worth of one pickup, so that triggers cannot breed them."""
    content, pickups = resource(Content), resource(Pickups)
    living = pickups.dead == 0
    full = np.count_nonzero(living) + len(x) > content.rules.loot.most_dropped
    if not full or resource(LegacyRules).unlimited_drops:
        drop_pickups(name, np.array(x), np.array(y), worth)
    elif len(same := (living & (pickups.kind == resource(PickupKinds).index[name])).nonzero()[0]):
        pickups.worth[same[-1]] += worth * len(x)
    else:
        drop_pickups(name, np.array(x[:1]), np.array(y[:1]), worth * len(x))
