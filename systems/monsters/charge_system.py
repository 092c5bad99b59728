"""A charging monster runs down its announced line."""

import esper

from components.combat import AllyHit, CombatQueues
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.monsters import Charging
from systems.combat import hero_health, statuses
from systems.system import System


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
            elif not charge.struck:
                _trample(charge, row)


def _trample(charge: Charging, row: int) -> None:
    """It hurts a hero who is on the line as it draws level."""
    monsters, allies, line, cast = resource(Monsters), resource(Allies), charge.line, charge.cast
    x, y = hero_health.place()
    ahead = (x - monsters.x.item(row)) * line.dx + (y - monsters.y.item(row)) * line.dy
    level = abs(ahead) <= monsters.size.item(row) + 4
    if level and line.covers(allies.x[:1], allies.y[:1], 0.0)[0]:
        charge.struck = True
        damage = cast.spell.damage * cast.power
        resource(CombatQueues).ally_hits.append(
            AllyHit(cast.spell, allies.entity.item(0), damage, cast.caster)
        )
