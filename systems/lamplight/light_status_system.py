"""Gives monsters the status that they have in the light, or the one that they have in the dark."""

from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.monsters import Bestiary
from systems.stage import lighting
from systems.system import System


class LightStatusSystem(System):
    """The status is part of the monster, so no shield blocks it and no perk hears of it."""

    period, offset = 6, 3

    def run(self, tick: int) -> None:
        monsters, bestiary = resource(Monsters), resource(Bestiary)
        if not len(rows := bestiary.changed_by_light[monsters.kind].nonzero()[0]):
            return
        kinds, until = monsters.kind[rows], tick + self.period + 1
        lit = lighting.on_lit_ground(monsters.x[rows], monsters.y[rows])
        for index in sorted(set(kinds.tolist())):
            kind = bestiary.kinds[index]
            for status, where in ((kind.lit_status, lit), (kind.dark_status, ~lit)):
                if status and len(bearers := rows[where & (kinds == index)]):
                    monsters.apply_status(status, bearers, until)
