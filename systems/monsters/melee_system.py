"""A monster in reach winds up, then strikes whoever is still there."""

import numpy as np

from components.combat import AllyHit, CombatQueues
from components.ecs.table import Ints
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.monsters import Bestiary
from components.run import FieldRules
from components.units import ticks
from data.content import Content
from systems.combat import spells, statuses
from systems.system import System


class MeleeSystem(System):
    """It runs on the same ticks as `SteeringSystem`, whose target distances it reads."""

    period = 4

    def run(self, tick: int) -> None:
        monsters, rules = resource(Monsters), resource(Content).rules
        reach = rules.hero.size + rules.combat.blow_reach
        beyond = monsters.target_distance - monsters.size - reach
        rows = ((beyond <= 0) | (monsters.melee_lands_at > 0)).nonzero()[0]
        if not len(rows):
            return
        disabled = statuses.disabled_mask(tick)[rows]
        monsters.melee_lands_at[rows[disabled]] = 0
        rows = rows[~disabled]
        melee_lands_at = monsters.melee_lands_at[rows]
        due = rows[(melee_lands_at > 0) & (melee_lands_at <= tick)]
        if len(due):
            monsters.melee_lands_at[due] = 0
            monsters.melee_ready_at[due] = tick + ticks(rules.combat.blow_rest)
            _land(due[beyond[due] <= rules.combat.blow_slack], tick)
        idle = np.maximum(monsters.melee_ready_at[rows], monsters.busy_until[rows]) <= tick
        armed = resource(Bestiary).has_melee[monsters.kind[rows]]
        starting = rows[(melee_lands_at == 0) & idle & armed]
        monsters.melee_lands_at[starting] = tick + ticks(resource(FieldRules).melee_windup)
        monsters.busy_until[starting] = monsters.melee_lands_at[starting]


def _land(rows: Ints, tick: int) -> None:
    """Of the hits that reach someone together, only the heaviest counts."""
    monsters, ids = resource(Monsters), resource(Bestiary).ids
    damage = monsters.attack[rows] * statuses.factor("attack", rows, tick)
    order = damage.argsort(kind="stable")
    heaviest = dict(zip(monsters.target[rows[order]].tolist(), order.tolist(), strict=True))
    for victim, index in heaviest.items():
        row = rows[index]
        source = spells.source(None, f"monster.{ids[monsters.kind[row]]}", "monster")
        hit = AllyHit(source, victim, damage.item(index), monsters.entity.item(row))
        resource(CombatQueues).ally_hits.append(hit)
