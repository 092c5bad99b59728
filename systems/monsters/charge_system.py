"""A charging monster runs down its announced line."""

import esper

from components.combat import AllyHit, CombatQueues
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.monsters import Charging
from data.schema import shapes
from systems import party
from systems.combat import casting, spells, statuses
from systems.monsters import monster_casts
from systems.system import System

HITS_WITHIN = 4
"""It is level with a hero who is this far ahead of its body, or behind."""


class ChargeSystem(System):
    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        for entity, charge in list(query(Charging)):
            row, line = monsters.row_of[entity], charge.line
            over = tick >= charge.until or statuses.is_disabled(row, tick)
            speed = 0 if over else charge.speed
            monsters.vx[row], monsters.vy[row] = line.dx * speed, line.dy * speed
            monsters.busy_until[row] = tick + 2
            if over:
                esper.remove_component(entity, Charging)
                if tick >= charge.until:
                    _crash(charge, row)
            else:
                _hit_heroes_on_line(charge, row)


def _crash(charge: Charging, row: int) -> None:
    """A line shorter than its skill's was ended by an obstacle."""
    spell, shape = charge.cast.spell, charge.cast.spell.skill.shape
    assert isinstance(shape, shapes.Charge)
    if shape.on_crash and charge.line.length < spells.scaled(spell, shape.length, "range"):
        casting.begin(monster_casts.cast_by(row, shape.on_crash))


def _hit_heroes_on_line(charge: Charging, row: int) -> None:
    """It hurts each hero on the line once, as it draws level."""
    monsters, allies, line, cast = resource(Monsters), resource(Allies), charge.line, charge.cast
    for hero in party.standing():
        x, y = party.position(hero)
        ahead = (x - monsters.x.item(row)) * line.dx + (y - monsters.y.item(row)) * line.dy
        level = abs(ahead) <= monsters.size.item(row) + HITS_WITHIN
        if level and hero not in charge.struck and line.covers(allies.x, allies.y, 0.0)[hero.seat]:
            charge.struck.append(hero)
            hit = AllyHit(cast.spell, hero.entity, cast.spell.damage * cast.power, cast.caster)
            resource(CombatQueues).ally_hits.append(hit)
