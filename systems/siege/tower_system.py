"""Each tower casts its skill at the monster that its priority picks. It uses no randomness."""

import numpy as np

from components.combat import Cast
from components.ecs.grid import ROWS, cell_x, cell_y
from components.ecs.table import Floats, Ints
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.monsters import Bestiary
from components.siege import Siege, SiegeTraits, Tower
from components.units import HALF_WIDTH, ticks
from data.schema import shapes
from systems.combat import casting, spells, targets
from systems.maths import length
from systems.siege import lanes, structures
from systems.stats import stat_values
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
        for entity, tower in query(Tower):
            if tower.ready_at <= tick:
                tower.ready_at = tick + LOOK_EVERY
                if _can_fire(entity, tower):
                    _fire(entity, tower, tick)


def _can_fire(entity: int, tower: Tower) -> bool:
    if structures.form_of(tower.id, tower.branch).soldiers:
        return False
    return structures.health_fraction(entity) > 0 and spells.is_allowed(tower.spell, tower.owner)


def _fire(entity: int, tower: Tower, tick: int) -> None:
    allies = resource(Allies)
    row = allies.row(entity)
    x, y = allies.position(row)
    if not (chosen := _choose_targets(tower, x, y)):
        return
    for foe in chosen:
        aim = _predicted_position(tower, foe, x, y)
        casting.begin(Cast(tower.spell, entity, x, y, *aim, power=1 + tower.boost.damage))
    seconds = structures.reload_seconds(entity, tower)
    tower.fired_at, tower.ready_at = tick, tick + max(1, ticks(seconds))
    structures.strain(entity, tower, seconds)


def _choose_targets(tower: Tower, x: float, y: float) -> list[int]:
    monsters, spell = resource(Monsters), tower.spell
    squares = targets.squared_distances(x, y, spell.skill.unearths)
    reach = monsters.size + spells.reach(spell)
    rows = ((squares <= reach * reach) & (monsters.x < HALF_WIDTH)).nonzero()[0]
    if len(rows):
        rows = rows[~resource(SiegeTraits).bombards[monsters.kind[rows]]]
    if len(rows) and spell.skill.grounded:
        rows = rows[~resource(Bestiary).flies[monsters.kind[rows]]]
    if not len(rows):
        return []
    rank = _priorities(tower, rows, squares)
    if stat_values.stat(tower.owner, "tower_follows"):
        rank = np.where(monsters.entity[rows] == tower.owner.locked, -np.inf, rank)
    count = int(stat_values.stat(tower.owner, "tower_targets", spell))
    order = [rank.argmin()] if count == 1 else rank.argsort(kind="stable")[:count]
    return [rows.item(index) for index in order]


def _priorities(tower: Tower, rows: Ints, squares: Floats) -> Floats:
    """Returns a number for each monster. The lowest is aimed at."""
    monsters = resource(Monsters)
    if tower.priority == "nearest":
        return squares[rows]
    if tower.priority == "strongest":
        return -monsters.health[rows]
    if tower.priority == "crowd":
        cells = (cell_x(monsters.x[rows]) // BLOCK) * ROWS + cell_y(monsters.y[rows]) // BLOCK
        crowded: Floats = np.bincount(cells)[cells].astype(np.float64)
        return -crowded
    to_go = lanes.distance_to_lantern(resource(Siege).segments, monsters, rows)
    if tower.priority == "fliers":
        to_go += FAR * ~resource(Bestiary).flies[monsters.kind[rows]]
    return to_go


def _predicted_position(tower: Tower, foe: int, x: float, y: float) -> tuple[float, float]:
    """Returns where the monster will be when the hit arrives."""
    monsters, skill = resource(Monsters), tower.spell.skill
    foe_x, foe_y, seconds = monsters.x.item(foe), monsters.y.item(foe), skill.windup
    if isinstance(skill.shape, shapes.Projectile):
        seconds += length(foe_x - x, foe_y - y) / skill.shape.speed
    return foe_x + monsters.vx.item(foe) * seconds, foe_y + monsters.vy.item(foe) * seconds
