"""Finds each hero's target: the monster that they have locked, or else the nearest that is lit."""

import numpy as np

from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import Controls, Hero
from data.content import Content
from systems import party
from systems.combat import targets
from systems.system import System

LOOK_EVERY = 6
MOST_CYCLED = 8
"""The key goes through this many monsters, and then lets go."""


class AimSystem(System):
    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        for hero, controls in party.query(Controls):
            if (point := controls.input.lock) is not None:
                row = targets.nearest(*point, resource(Content).rules.hero.lock_radius)
                hero.locked = 0 if row is None else monsters.entity.item(row)
            if controls.input.cycle_lock:
                _cycle_lock(hero, monsters)
            if hero.locked and (
                (row := monsters.row_of.get(hero.locked)) is None or monsters.unlit[row]
            ):
                hero.locked = 0
            if tick % LOOK_EVERY == 1 or _has_lost_target(hero, monsters):
                _look_around(hero, monsters)
            hero.target = hero.locked or hero.preferred or hero.nearest


def _has_lost_target(hero: Hero, monsters: Monsters) -> bool:
    if not monsters.count or hero.nearest in monsters.row_of:
        return False
    return bool(hero.nearest or np.count_nonzero(monsters.unlit) < monsters.count)


def _look_around(hero: Hero, monsters: Monsters) -> None:
    hero.nearest = hero.preferred = hero.nearby = 0
    hero.slowed_by_crowd = False
    if not monsters.count:
        return
    gaps = np.sqrt(targets.squared_distances(*party.position(hero))) - monsters.size
    rules = resource(Content).rules.hero
    hero.nearby = int(np.count_nonzero(gaps <= rules.nearby))
    gaps[monsters.unlit > 0] = np.inf
    if monsters.unlit[nearest := gaps.argmin()]:
        return
    hero.nearest = hero.preferred = monsters.entity.item(nearest)
    hero.slowed_by_crowd = gaps.item(nearest) <= rules.size
    if monsters.chaff[nearest]:
        gaps[monsters.chaff > 0] = np.inf
        larger = gaps.argmin()
        hero.preferred = monsters.entity.item(larger) if gaps[larger] < np.inf else 0


def _cycle_lock(hero: Hero, monsters: Monsters) -> None:
    squares = targets.squared_aim_distances(*party.position(hero))
    rows = ((squares < np.inf) & (monsters.chaff == 0)).nonzero()[0]
    rows = rows[np.lexsort((squares[rows], -monsters.rank[rows]))][:MOST_CYCLED]
    order = [*monsters.entity[rows].tolist(), 0]
    hero.locked = order[order.index(hero.locked) + 1 if hero.locked in order[:-1] else 0]
