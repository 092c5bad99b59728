"""A pickup with a time limit goes when its time is up."""

from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.loot import GONE_AT, PickupKinds
from systems.system import System


class LyingPickupSystem(System):
    period, offset = 4, 1

    def run(self, tick: int) -> None:
        pickups = resource(Pickups)
        if not pickups.count:
            return
        lasts = resource(PickupKinds).lasts
        if not len(rows := lasts[pickups.kind].nonzero()[0]):
            return
        gone_at = GONE_AT.values
        fresh = rows[gone_at[rows] == 0]
        gone_at[fresh] = tick + lasts[pickups.kind[fresh]]
        pickups.mark_dead(rows[gone_at[rows] <= tick])
