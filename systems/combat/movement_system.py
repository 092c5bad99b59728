"""Moves everything by its velocity, and keeps heroes and monsters within bounds."""

import numpy as np

from components.ecs.tables import Allies, Monsters, Pickups, Shots
from components.ecs.world import resource
from components.hero import HeroBounds
from components.units import HALF_DEPTH, HALF_WIDTH, TICKS_PER_SECOND
from systems import party
from systems.maths import clamp
from systems.system import System


class MovementSystem(System):
    def run(self, tick: int) -> None:
        allies, monsters, bounds = resource(Allies), resource(Monsters), resource(HeroBounds)
        for table in (allies, monsters, resource(Shots), resource(Pickups)):
            if table.count:
                position, last, velocity = table.motion()
                last[:] = position
                np.multiply(velocity, 1 / TICKS_PER_SECOND, out=position)
                position += last
        for hero in party.heroes():
            row = hero.seat
            allies.x[row] = clamp(allies.x.item(row), bounds.left, bounds.right)
            allies.y[row] = clamp(allies.y.item(row), -HALF_DEPTH, bounds.top)
        # `clip` costs several times as much at ordinary sizes.
        np.maximum(monsters.x, -HALF_WIDTH, out=monsters.x)
        np.minimum(np.maximum(monsters.y, -HALF_DEPTH, out=monsters.y), HALF_DEPTH, out=monsters.y)
