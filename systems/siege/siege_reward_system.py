"""Each kill pays scrap, and elites and bosses may drop gear."""

import math

import numpy as np

from components.areas import Circle
from components.ecs.table import Floats, Mask
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.monsters import Bestiary
from components.siege import SiegeTraits, Tower
from data.content import Content
from data.schema.fields import RANKS
from systems import party
from systems.combat import spells
from systems.siege import siege_rewards
from systems.stats.stat_values import stat
from systems.system import System


class SiegeRewardSystem(System):
    """It runs after `DeathSystem`."""

    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        if not monsters.any_dead:
            return
        rules, bestiary = resource(Content).rules, resource(Bestiary)
        rows = ((monsters.health <= 0) & (monsters.summoner == 0)).nonzero()[0]
        x, y = monsters.x[rows], monsters.y[rows]
        kind, rank = monsters.kind[rows], monsters.rank[rows]
        scrap = resource(SiegeTraits).scrap[kind] / bestiary.copies[monsters.variant[rows]]
        if (bonus := stat(party.leader(), "tower_scrap")) != 1:
            scrap[_in_range(x, y)] *= bonus
        siege_rewards.earn(math.fsum(scrap.tolist()))
        for index in rank.nonzero()[0].tolist():
            chance = rules.gear.drops.get(RANKS[rank[index]], 0)
            siege_rewards.drop_gear(chance, x.item(index), y.item(index), bestiary.ids[kind[index]])


def _in_range(x: Floats, y: Floats) -> Mask:
    allies, covered = resource(Allies), np.zeros(len(x), np.bool_)
    for entity, tower in query(Tower):
        if allies.health[row := allies.row(entity)] > 0:
            reach = Circle(allies.x.item(row), allies.y.item(row), spells.reach(tower.spell))
            covered |= reach.covers(x, y, 0.0)
    return covered
