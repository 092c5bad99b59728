"""Automatic aim, and the target lock."""

import numpy as np

from components.hero import Hero
from components.store.crowd import Monsters
from components.world import only
from data.content import Content
from systems.rules import vitals
from systems.rules.combat import targets
from systems.system import System

LOOK_EVERY = 6


class AimSystem(System):
    def run(self, tick: int) -> None:
        hero, monsters = only(Hero), only(Monsters)
        if hero.input.lock is not None:
            row = targets.nearest(*hero.input.lock, only(Content).rules.hero.lock_radius)
            hero.locked = 0 if row is None else monsters.entity.item(row)
        if hero.locked not in monsters.row_of:
            hero.locked = 0
        if tick % LOOK_EVERY == 1 or (monsters.count and hero.nearest not in monsters.row_of):
            _look(hero, monsters)
        hero.target = hero.locked or hero.nearest


def _look(hero: Hero, monsters: Monsters) -> None:
    hero.nearest, hero.nearby, hero.wading = 0, 0, False
    if monsters.count:
        gaps = np.sqrt(targets.squared_distances(*vitals.place())) - monsters.size
        rules, nearest = only(Content).rules.hero, gaps.argmin()
        hero.nearest = monsters.entity.item(nearest)
        hero.nearby = int(np.count_nonzero(gaps <= rules.nearby))
        hero.wading = gaps.item(nearest) <= rules.size
