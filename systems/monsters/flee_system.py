"""Rare monsters run off when their time is up."""

from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.events import MonsterFled, emit
from components.monsters import Bestiary, Fleeing
from components.units import HALF_WIDTH
from data.content import Content
from systems.combat import statuses
from systems.system import System


class FleeSystem(System):
    """It runs after `SteeringSystem`, and overwrites the velocity that that set."""

    period = 4

    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        for entity, fleeing in query(Fleeing):
            row = monsters.row_of[entity]
            if tick < fleeing.flees_at or statuses.is_disabled(row, tick):
                continue
            pace = resource(Content).rules.combat.flee_haste * statuses.factor(
                "move_speed", row, tick
            )
            monsters.vx[row], monsters.vy[row] = monsters.speed[row] * pace, 0
            if monsters.x[row] > HALF_WIDTH + monsters.size[row]:
                monsters.mark_dead(row)
                emit(MonsterFled(resource(Bestiary).ids[monsters.kind[row]]))
