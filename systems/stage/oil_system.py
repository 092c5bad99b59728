"""The lantern burns its oil, and monsters drink it."""

import math

from components.areas import Circle
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.stage import DRINKS, Light
from components.units import TICKS_PER_SECOND
from data.schema.stage import StageDef
from systems.combat import statuses
from systems.stage import lighting
from systems.system import System


class OilSystem(System):
    period, offset = 12, 4

    def run(self, tick: int) -> None:
        monsters, rules = resource(Monsters), resource(StageDef).light
        rows = DRINKS.values.nonzero()[0]
        at_lantern = Circle(resource(Light).x, resource(Light).y, rules.pour_radius)
        rows = rows[at_lantern.covers(monsters.x[rows], monsters.y[rows], monsters.size[rows])]
        drinking = [row for row in rows.tolist() if not statuses.is_disabled(row, tick)]
        resource(Light).drinkers = len(drinking) if resource(Light).oil else 0
        drunk = min(math.fsum(DRINKS.values[drinking].tolist()), rules.most_drunk)
        lighting.add_oil(-(rules.burn + drunk) * self.period / TICKS_PER_SECOND)
