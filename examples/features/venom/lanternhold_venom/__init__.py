"""Poison that stacks, which a pack gives with `{ use = "venom", amount = N }`."""

import numpy as np

from components.combat import ActionContext, CombatQueues, MonsterHits
from components.ecs.column import Column
from components.ecs.tables import Monsters
from components.ecs.world import resource
from systems import Feature, System, Words, party
from systems.combat import actions, spells

VENOM = Column(Monsters, "venom", np.float64)
"""The damage that each monster takes at the next second."""
POISONER = Column(Monsters, "poisoner", np.int64)
"""The seat of the hero who last poisoned it."""


def add_venom(amount: float, context: ActionContext) -> None:
    if (rows := actions.monster_rows(context)) is not None:
        VENOM.values[rows] += amount
        POISONER.values[rows] = context.hero.seat


class VenomSystem(System):
    """Each second, venom deals its damage and then halves."""

    period = 60

    def run(self, tick: int) -> None:
        for hero in party.heroes():
            rows = ((VENOM.values >= 1) & (POISONER.values == hero.seat)).nonzero()[0]
            source = spells.source(hero, "venom", "status", status="venom")
            hits = MonsterHits(source, rows, VENOM.values[rows], true_damage=True)
            resource(CombatQueues).hits.append(hits)
        VENOM.values[:] /= 2


class VenomFeature(Feature):
    systems = {"casts": (VenomSystem,)}
    columns = (VENOM, POISONER)
    words = Words(uses={"venom": add_venom})
