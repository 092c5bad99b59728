"""A monster in reach winds up, then strikes whoever is still there."""

import numpy as np

from components.combat import Fray, Wound
from components.monsters import Bestiary
from components.store.crowd import Monsters
from components.store.table import Ints
from components.world import only, ticks
from data.content import Content
from systems.rules.combat import spells, statuses
from systems.system import System


class BlowSystem(System):
    """It runs on steering's ticks, whose gaps it reads."""

    period = 4

    def run(self, tick: int) -> None:
        monsters, rules = only(Monsters), only(Content).rules
        beyond = monsters.gap - monsters.size - (rules.hero.size + rules.combat.blow_reach)
        rows = ((beyond <= 0) | (monsters.blow_at > 0)).nonzero()[0]
        if not len(rows):
            return
        stuck = statuses.held(rows, tick)
        monsters.blow_at[rows[stuck]] = 0
        rows = rows[~stuck]
        blow_at = monsters.blow_at[rows]
        due = rows[(blow_at > 0) & (blow_at <= tick)]
        if len(due):
            monsters.blow_at[due] = 0
            monsters.rested_at[due] = tick + ticks(rules.combat.blow_rest)
            _land(due[beyond[due] <= rules.combat.blow_slack], tick)
        idle = np.maximum(monsters.rested_at[rows], monsters.busy_until[rows]) <= tick
        starting = rows[(blow_at == 0) & idle & only(Bestiary).strikes[monsters.kind[rows]]]
        monsters.blow_at[starting] = tick + ticks(rules.combat.blow_windup)
        monsters.busy_until[starting] = monsters.blow_at[starting]


def _land(rows: Ints, tick: int) -> None:
    """Of the blows that reach someone together, only the heaviest counts."""
    monsters, ids = only(Monsters), only(Bestiary).ids
    damage = monsters.attack[rows] * statuses.factor("attack", rows, tick)
    order = damage.argsort(kind="stable")
    heaviest = dict(zip(monsters.quarry[rows[order]].tolist(), order.tolist(), strict=True))
    for victim, index in heaviest.items():
        row = rows[index]
        source = spells.source(f"monster.{ids[monsters.kind[row]]}", "monster")
        wound = Wound(source, victim, damage.item(index), monsters.entity.item(row))
        only(Fray).wounds.append(wound)
