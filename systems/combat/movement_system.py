"""Everything moves by its velocity, and keeps to its ground."""

import numpy as np

from components.ecs.tables import Allies, Monsters, Pickups, Shots
from components.ecs.world import resource
from components.hero import Hero
from components.units import HALF_DEPTH, HALF_WIDTH, TICKS_PER_SECOND
from data.content import Content
from systems.maths import clamp
from systems.system import System


class MovementSystem(System):
    def run(self, tick: int) -> None:
        allies, monsters, rules = resource(Allies), resource(Monsters), resource(Content).rules.hero
        for table in (allies, monsters, resource(Shots), resource(Pickups)):
            if table.count:
                place, last, velocity = table.motion()
                last[:] = place
                np.multiply(velocity, 1 / TICKS_PER_SECOND, out=place)
                place += last
        allies.x[0] = clamp(allies.x.item(0), rules.left, resource(Hero).right)
        allies.y[0] = clamp(allies.y.item(0), -HALF_DEPTH, rules.top)
        monsters.y.clip(-HALF_DEPTH, HALF_DEPTH, out=monsters.y)
        monsters.x.clip(-HALF_WIDTH, np.inf, out=monsters.x)
