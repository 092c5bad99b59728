"""A pickup with a time limit lies where it fell, until it is taken or its time is up."""

from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.hero import HeroBounds
from components.loot import GONE_AT, PickupKinds
from data.content import Content
from systems.system import System


class LyingPickupSystem(System):
    """It runs after whatever makes pickups drift, and stops those that are within reach."""

    period, offset = 4, 1

    def run(self, tick: int) -> None:
        pickups, content = resource(Pickups), resource(Content)
        if not pickups.count:
            return
        lasts = resource(PickupKinds).lasts
        if not len(rows := lasts[pickups.kind].nonzero()[0]):
            return
        gone_at = GONE_AT.values
        fresh = rows[gone_at[rows] == 0]
        gone_at[fresh] = tick + lasts[pickups.kind[fresh]]
        pickups.mark_dead(rows[gone_at[rows] <= tick])
        lying = rows[pickups.pulled[rows] == 0]
        out_of_reach = pickups.x[lying] > resource(HeroBounds).right
        pickups.vx[lying], pickups.vy[lying] = -content.rules.loot.drift * out_of_reach, 0
