"""A boss's phase sets its pace, its thirst while there is oil, and its cover in the dark."""

from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.monsters import Boss
from components.stage import DRINKS, PACE, Light
from data.content import Content
from systems.stage import lighting
from systems.system import System


class BossPhaseSystem(System):
    """It runs just before `OilSystem`, on the same ticks."""

    period, offset = 12, 4

    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        for entity, boss in query(Boss):
            if phases := resource(Content).monster[boss.id].phases:
                row, phase = monsters.row_of[entity], phases[boss.phase]
                DRINKS.values[row] = phase.drinks if resource(Light).oil else 0
                PACE.values[row] = phase.pace
                place = monsters.x[row : row + 1], monsters.y[row : row + 1]
                in_dark = phase.shrouded and not lighting.on_lit_ground(*place)[0]
                boss.shrouded = phase.shrouded if in_dark else 0.0
