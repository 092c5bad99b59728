"""Each tower casts its skill at whom its priority picks. Nothing here is left to chance."""

import numpy as np

from components.combat import Cast
from components.hero import Hero
from components.monsters import Bestiary
from components.siege import Siege, Tower
from components.store.crowd import Allies, Monsters
from components.store.grid import ROWS, column_of, row_of
from components.store.table import Floats, Ints
from components.world import HALF_WIDTH, each, only, ticks
from data.content import Content
from data.schema import shapes
from systems.rules import stats
from systems.rules.combat import casting, spells, targets
from systems.rules.maths import length
from systems.rules.siege import lanes, towers
from systems.system import System

LOOK_EVERY = 10
"""Ticks between looks, while a tower has nobody in range."""
BLOCK = 4
"""A crowd is counted in squares of this many cells a side."""
FAR = 1e6
"""Added to a rank, it puts a monster behind all that are preferred to it."""


class TowerSystem(System):
    period, offset = 2, 1

    def run(self, tick: int) -> None:
        for entity, tower in each(Tower):
            if tower.ready_at <= tick:
                tower.ready_at = tick + LOOK_EVERY
                if towers.share(entity):
                    _fire(tower, only(Allies).row(entity), tick)


def _fire(tower: Tower, row: int, tick: int) -> None:
    allies, spell = only(Allies), tower.spell
    x, y = allies.x.item(row), allies.y.item(row)
    if not (chosen := _chosen(tower, x, y)):
        return
    for foe in chosen:
        casting.begin(Cast(spell, allies.entity.item(row), x, y, *_lead(tower, foe, x, y)))
    # For its speed, a condition on the target is asked of the tower itself.
    speed = float(np.max(stats.against("attack_speed", spell, targets.of_ally(row))))
    seconds = spells.cooldown(spell) / speed
    tower.fired_at, tower.ready_at = tick, tick + max(1, ticks(seconds))
    if strain := stats.stat("tower_strain") * seconds:
        health, most = allies.health.item(row), allies.max_health.item(row)
        floor = min(health, most * only(Content).rules.siege.strain_floor)
        allies.health[row] = max(floor, health - strain * most)


def _chosen(tower: Tower, x: float, y: float) -> list[int]:
    monsters, spell = only(Monsters), tower.spell
    squares, reach = targets.squared_distances(x, y), monsters.size + spells.reach(spell)
    rows = ((squares <= reach * reach) & (monsters.x < HALF_WIDTH)).nonzero()[0]
    if len(rows) and spell.skill.grounded:
        rows = rows[~only(Bestiary).flies[monsters.kind[rows]]]
    if not len(rows):
        return []
    rank = _ranked(tower, rows, squares)
    if stats.stat("tower_follows"):
        rank = np.where(monsters.entity[rows] == only(Hero).locked, -np.inf, rank)
    count = int(stats.stat("tower_targets", spell))
    order = [rank.argmin()] if count == 1 else rank.argsort(kind="stable")[:count]
    return [rows.item(index) for index in order]


def _ranked(tower: Tower, rows: Ints, squares: Floats) -> Floats:
    """The lowest is aimed at."""
    monsters = only(Monsters)
    if tower.priority == "nearest":
        return squares[rows]
    if tower.priority == "strongest":
        return -monsters.health[rows]
    if tower.priority == "crowd":
        cells = (column_of(monsters.x[rows]) // BLOCK) * ROWS + row_of(monsters.y[rows]) // BLOCK
        crowded: Floats = np.bincount(cells)[cells].astype(np.float64)
        return -crowded
    to_go = lanes.to_go(only(Siege).legs, monsters, rows)
    if tower.priority == "fliers":
        to_go += FAR * ~only(Bestiary).flies[monsters.kind[rows]]
    return to_go


def _lead(tower: Tower, foe: int, x: float, y: float) -> tuple[float, float]:
    """Where the monster will be when the hit arrives."""
    monsters, skill = only(Monsters), tower.spell.skill
    foe_x, foe_y, seconds = monsters.x.item(foe), monsters.y.item(foe), skill.windup
    if isinstance(skill.shape, shapes.Projectile):
        seconds += length(foe_x - x, foe_y - y) / skill.shape.speed
    return foe_x + monsters.vx.item(foe) * seconds, foe_y + monsters.vy.item(foe) * seconds
