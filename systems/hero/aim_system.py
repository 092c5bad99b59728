"""Finds each hero's target: the monster that they have locked, or else the nearest."""

import numpy as np

from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import Controls, Hero
from data.content import Content
from systems import party
from systems.combat import targets
from systems.system import System

LOOK_EVERY = 6


class AimSystem(System):
    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        for hero, controls in party.query(Controls):
            if (point := controls.input.lock) is not None:
                row = targets.nearest(*point, resource(Content).rules.hero.lock_radius)
                hero.locked = 0 if row is None else monsters.entity.item(row)
            if hero.locked and hero.locked not in monsters.row_of:
                hero.locked = 0
            if tick % LOOK_EVERY == 1 or (monsters.count and hero.nearest not in monsters.row_of):
                _look_around(hero, monsters)
            hero.target = hero.locked or hero.nearest


def _look_around(hero: Hero, monsters: Monsters) -> None:
    hero.nearest, hero.nearby, hero.slowed_by_crowd = 0, 0, False
    if monsters.count:
        gaps = np.sqrt(targets.squared_distances(*party.position(hero))) - monsters.size
        rules, nearest = resource(Content).rules.hero, gaps.argmin()
        hero.nearest = monsters.entity.item(nearest)
        hero.nearby = int(np.count_nonzero(gaps <= rules.nearby))
        hero.slowed_by_crowd = gaps.item(nearest) <= rules.size
