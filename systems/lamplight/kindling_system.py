"""A burning lantern wears away the breakables that only it can open."""

from components.ecs.world import query, resource
from components.ground import Breakable
from components.stage import Light
from data.schema.stage import StageDef
from systems import party
from systems.ground import breakables
from systems.maths import length
from systems.system import System


class KindlingSystem(System):
    period, offset = breakables.HIT_GAP, 5

    def run(self, tick: int) -> None:
        light, kinds = resource(Light), resource(StageDef).breakables
        if not light.oil:
            return
        for _, one in query(Breakable):
            reach = kinds[one.id].kindled_within
            if reach and length(one.body.x - light.x, one.body.y - light.y) <= reach:
                breakables.hit(one, party.nearest(light.x, light.y), by_lantern=True)
