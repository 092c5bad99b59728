"""Rare monsters run off when their time is up."""

from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.events import MonsterFled, emit
from components.monsters import Bestiary, Fleeing
from components.units import HALF_WIDTH
from data.content import Content
from systems import feature
from systems.combat import statuses
from systems.maths import unit
from systems.system import System

EXIT_X = HALF_WIDTH + 16


class FleeSystem(System):
    """It runs after `SteeringSystem`, and overwrites the velocity that that set."""

    period = 4

    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        for entity, fleeing in query(Fleeing):
            row = monsters.row_of[entity]
            if tick < fleeing.flees_at or statuses.is_disabled(row, tick):
                continue
            haste = resource(Content).rules.combat.flee_haste
            pace = haste * statuses.factor("move_speed", row, tick)
            dx, dy = unit(*_way_out(monsters, row))
            speed = monsters.speed[row] * pace
            monsters.vx[row], monsters.vy[row] = speed * dx, speed * dy
            if monsters.x[row] > HALF_WIDTH + monsters.size[row]:
                monsters.mark_dead(row)
                emit(MonsterFled(resource(Bestiary).ids[monsters.kind[row]]))


def _way_out(monsters: Monsters, row: int) -> tuple[float, float]:
    """Straight to the right; or, with something in the way, for the middle of that edge."""
    x, y = monsters.position(row)
    straight = max(1.0, EXIT_X - x), 0.0
    if (
        resource(Bestiary).flies[monsters.kind[row]]
        or feature.way_round(x, y, *straight) == straight
    ):
        return straight
    return feature.way_round(x, y, EXIT_X - x, -y)
