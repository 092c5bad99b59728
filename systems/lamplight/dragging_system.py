"""Thieves drag off a lantern that has been set down."""

from components.areas import Circle
from components.config import RunConfig
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.ground import Terrain
from components.hero import HeroBounds
from components.monsters import Bestiary
from components.stage import Light
from components.units import TICKS_PER_SECOND
from data.schema.stage import StageDef
from systems import party
from systems.combat import statuses
from systems.ground import blocking
from systems.maths import clamp, unit
from systems.system import System

MARGIN = 30.0
"""It is left this far inside the heroes' ground, so that it stays in sight."""


class DraggingSystem(System):
    """The fastest thief that has reached the lantern pulls it, and moves with it."""

    period = 2

    def run(self, tick: int) -> None:
        light, rules, monsters = resource(Light), resource(StageDef).light, resource(Monsters)
        if not (rules.circle and light.drinkers) or light.carrier or resource(RunConfig).anchored:
            return
        speeds = resource(Bestiary).drags[monsters.kind]
        rows, reach = speeds.nonzero()[0], Circle(light.x, light.y, rules.pour_radius)
        rows = rows[reach.covers(monsters.x[rows], monsters.y[rows], monsters.size[rows])]
        if not (thieves := [row for row in rows.tolist() if not statuses.is_disabled(row, tick)]):
            return
        thief = max(thieves, key=speeds.item)
        x, y = _pulled(
            light, speeds.item(thief) * self.period / TICKS_PER_SECOND, rules.circle.right
        )
        monsters.x[thief] += x - light.x
        monsters.y[thief] += y - light.y
        light.x, light.y = x, y


def _pulled(light: Light, step: float, right: float) -> tuple[float, float]:
    """Returns where a step away from the nearest hero leaves the lantern."""
    hero_x, hero_y = party.position(party.nearest(light.x, light.y))
    (dx, dy), bounds = unit(light.x - hero_x, light.y - hero_y), resource(HeroBounds)
    top = max(bounds.top - MARGIN, abs(light.y))
    x = clamp(light.x + dx * step, min(bounds.left + MARGIN, light.x), right)
    y = clamp(light.y + dy * step, -top, top)
    return blocking.open_place(resource(Terrain), x, y) if resource(StageDef).obstacles else (x, y)
