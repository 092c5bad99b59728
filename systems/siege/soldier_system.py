"""Soldiers meet the walkers in their tower's range, strike them, fall, and come back."""

import esper
import numpy as np

from components.areas import Circle
from components.combat import Cast
from components.ecs.table import Ints
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.siege import Soldier, Tower
from components.units import ticks
from data.schema.fields import at
from data.schema.siege.towers import SoldiersDef
from systems.combat import casting, spells
from systems.maths import length, unit
from systems.siege import soldiers, structures
from systems.system import System

STRIKES_WITHIN = 14.0
"""How near a monster's body must be."""
BRAKING = 4
"""A soldier's speed is at most this many times the distance left, so that it does not overshoot."""


class SoldierSystem(System):
    period, offset = 8, 7

    def run(self, tick: int) -> None:
        allies = resource(Allies)
        foes: dict[int, Ints] = {}
        for entity, soldier in query(Soldier):
            tower = esper.component_for_entity(soldier.tower, Tower)
            squad, row = structures.form_of(tower.id, tower.branch).soldiers, allies.row(entity)
            assert squad
            allies.vx[row] = allies.vy[row] = 0
            if allies.health[row] <= 0:
                _await_return(row, soldier, ticks(at(squad.returns, tower.level)), tick)
                continue
            if soldier.tower not in foes:
                foes[soldier.tower] = _in_range(soldier.tower, tower)
            _fight(entity, soldier, tower, squad, foes[soldier.tower], tick)


def _await_return(row: int, soldier: Soldier, delay: int, tick: int) -> None:
    allies = resource(Allies)
    soldier.returns_at = soldier.returns_at or tick + delay
    if soldier.returns_at <= tick and structures.health_fraction(soldier.tower):
        home, soldier.returns_at = allies.row(soldier.tower), 0
        allies.x[row], allies.y[row] = allies.x[home], allies.y[home]
        allies.health[row] = allies.max_health[row]


def _in_range(entity: int, tower: Tower) -> Ints:
    allies, monsters = resource(Allies), resource(Monsters)
    row = allies.row(entity)
    ground = Circle(*allies.position(row), spells.reach(tower.spell))
    return np.flatnonzero(ground.covers(monsters.x, monsters.y, monsters.size) & soldiers.walkers())


def _fight(
    entity: int, soldier: Soldier, tower: Tower, squad: SoldiersDef, foes: Ints, tick: int
) -> None:
    allies, monsters = resource(Allies), resource(Monsters)
    row = allies.row(entity)
    x, y = allies.position(row)
    if not len(foes):
        _walk(row, soldier.post_x - x, soldier.post_y - y, squad.speed)
        return
    dx, dy = monsters.x[foes] - x, monsters.y[foes] - y
    gaps = np.sqrt(dx * dx + dy * dy) - monsters.size[foes]
    # It goes first for those that it holds, so that a squad spreads over a crowd.
    foe = int((gaps - soldiers.BLOCKS_WITHIN * (monsters.target[foes] == entity)).argmin())
    if gaps[foe] > STRIKES_WITHIN:
        _walk(row, dx.item(foe), dy.item(foe), squad.speed)
    elif soldier.ready_at <= tick:
        seconds = structures.reload_seconds(soldier.tower, tower)
        soldier.struck_at, soldier.ready_at = tick, tick + ticks(seconds)
        structures.strain(soldier.tower, tower, seconds / max(1, at(squad.count, tower.level)))
        aim = x + dx.item(foe), y + dy.item(foe)
        casting.begin(Cast(tower.spell, entity, x, y, *aim, power=1 + tower.boost.damage))


def _walk(row: int, dx: float, dy: float, speed: float) -> None:
    allies, heading, pace = resource(Allies), unit(dx, dy), min(speed, length(dx, dy) * BRAKING)
    allies.vx[row], allies.vy[row] = heading[0] * pace, heading[1] * pace
