"""Automatic aim, and the target lock."""

import numpy as np

from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from systems.combat import hero_health, targets
from systems.system import System

LOOK_EVERY = 6


class AimSystem(System):
    def run(self, tick: int) -> None:
        hero, monsters = resource(Hero), resource(Monsters)
        if hero.input.lock is not None:
            row = targets.nearest(*hero.input.lock, resource(Content).rules.hero.lock_radius)
            hero.locked = 0 if row is None else monsters.entity.item(row)
        if hero.locked not in monsters.row_of:
            hero.locked = 0
        if tick % LOOK_EVERY == 1 or (monsters.count and hero.nearest not in monsters.row_of):
            _look(hero, monsters)
        hero.target = hero.locked or hero.nearest


def _look(hero: Hero, monsters: Monsters) -> None:
    hero.nearest, hero.nearby, hero.slowed_by_crowd = 0, 0, False
    if monsters.count:
        gaps = np.sqrt(targets.squared_distances(*hero_health.place())) - monsters.size
        rules, nearest = resource(Content).rules.hero, gaps.argmin()
        hero.nearest = monsters.entity.item(nearest)
        hero.nearby = int(np.count_nonzero(gaps <= rules.nearby))
        hero.slowed_by_crowd = gaps.item(nearest) <= rules.size
