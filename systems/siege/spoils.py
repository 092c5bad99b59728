"""Each kill pays scrap, and the great ones may drop gear."""

import math

import numpy as np

from components.ground import Circle
from components.monsters import Bestiary
from components.siege import Siege, Tower
from components.store.crowd import Allies, Monsters
from components.store.table import Floats, Mask
from components.world import each, maybe, only
from data.content import Content
from data.schema.fields import RANKS
from systems.rules.combat import spells
from systems.rules.siege import spoils
from systems.rules.stats import stat
from systems.system import System


class SpoilsSystem(System):
    """It follows `DeathSystem`."""

    def run(self, tick: int) -> None:
        monsters = only(Monsters)
        if not monsters.any_gone or maybe(Siege) is None:
            return
        rules, bestiary = only(Content).rules, only(Bestiary)
        rows = ((monsters.health <= 0) & (monsters.summoner == 0)).nonzero()[0]
        x, y = monsters.x[rows], monsters.y[rows]
        kind, rank = monsters.kind[rows], monsters.rank[rows]
        scrap = bestiary.scrap[kind] / bestiary.copies[monsters.variant[rows]]
        if (bonus := stat("tower_scrap")) != 1:
            scrap[_in_range(x, y)] *= bonus
        spoils.earn(math.fsum(scrap.tolist()))
        for index in rank.nonzero()[0].tolist():
            chance = rules.gear.drops.get(RANKS[rank[index]], 0)
            spoils.drop(chance, x.item(index), y.item(index), bestiary.ids[kind[index]])


def _in_range(x: Floats, y: Floats) -> Mask:
    allies, covered = only(Allies), np.zeros(len(x), np.bool_)
    for entity, tower in each(Tower):
        if allies.health[row := allies.row(entity)] > 0:
            reach = Circle(allies.x.item(row), allies.y.item(row), spells.reach(tower.spell))
            covered |= reach.covers(x, y, 0.0)
    return covered
