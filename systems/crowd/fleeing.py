"""Rare monsters run off when their time is up."""

from components.events import Fled, tell
from components.monsters import Bestiary, Fleeing
from components.store.crowd import Monsters
from components.world import HALF_WIDTH, each, only
from data.content import Content
from systems.rules.combat import statuses
from systems.system import System


class FleeSystem(System):
    """It follows steering, and overrules it."""

    period = 4

    def run(self, tick: int) -> None:
        monsters = only(Monsters)
        for entity, fleeing in each(Fleeing):
            row = monsters.row_of[entity]
            if tick < fleeing.flees_at or statuses.is_held(row, tick):
                continue
            pace = only(Content).rules.combat.flee_haste * statuses.factor("move_speed", row, tick)
            monsters.vx[row], monsters.vy[row] = monsters.speed[row] * pace, 0
            if monsters.x[row] > HALF_WIDTH + monsters.size[row]:
                monsters.end(row)
                tell(Fled(only(Bestiary).ids[monsters.kind[row]]))
