"""Everything moves by its velocity, and keeps to its ground."""

import numpy as np

from components.hero import Hero
from components.store.crowd import Allies, Monsters, Pickups, Shots
from components.world import HALF_DEPTH, HALF_WIDTH, TICKS_PER_SECOND, only
from data.content import Content
from systems.rules.maths import clamp
from systems.system import System


class MovementSystem(System):
    def run(self, tick: int) -> None:
        allies, monsters, rules = only(Allies), only(Monsters), only(Content).rules.hero
        for table in (allies, monsters, only(Shots), only(Pickups)):
            if table.count:
                place, last, velocity = table.motion()
                last[:] = place
                np.multiply(velocity, 1 / TICKS_PER_SECOND, out=place)
                place += last
        allies.x[0] = clamp(allies.x.item(0), rules.left, only(Hero).right)
        allies.y[0] = clamp(allies.y.item(0), -HALF_DEPTH, rules.top)
        monsters.y.clip(-HALF_DEPTH, HALF_DEPTH, out=monsters.y)
        monsters.x.clip(-HALF_WIDTH, np.inf, out=monsters.x)
