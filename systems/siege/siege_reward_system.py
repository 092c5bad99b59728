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
from data.schema.fields import RANKS, at
from systems import party
from systems.combat import spells
from systems.siege import siege_rewards, structures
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
        if (bonus := max(stat(hero, "tower_scrap") for hero in party.heroes())) != 1:
            scrap[_in_range(x, y)] *= bonus
        scrap *= 1 + _bounties(x, y)
        siege_rewards.earn(math.fsum(scrap.tolist()))
        for index in rank.nonzero()[0].tolist():
            chance = rules.gear.drops.get(RANKS[rank[index]], 0)
            siege_rewards.drop_gear(chance, x.item(index), y.item(index), bestiary.ids[kind[index]])


def _bounties(x: Floats, y: Floats) -> Floats | float:
    """Returns the best bounty on each of these places."""
    best: Floats | float = 0.0
    for entity, tower in query(Tower):
        if bounty := at(structures.form_of(tower.id, tower.branch).bounty, tower.level):
            best = np.maximum(best, bounty * _covered_by(entity, tower, x, y))
    return best


def _in_range(x: Floats, y: Floats) -> Mask:
    covered = np.zeros(len(x), np.bool_)
    for entity, tower in query(Tower):
        covered |= _covered_by(entity, tower, x, y)
    return covered


def _covered_by(entity: int, tower: Tower, x: Floats, y: Floats) -> Mask:
    allies = resource(Allies)
    row = allies.row(entity)
    reach = Circle(*allies.position(row), spells.reach(tower.spell))
    return reach.covers(x, y, 0.0) & (allies.health.item(row) > 0)
