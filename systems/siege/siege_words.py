"""The pack words that only a Siege gives a meaning to."""

import numpy as np

from components.areas import Circle
from components.combat import ActionContext
from components.ecs.tables import Allies
from components.ecs.world import query, resource
from components.hero import Hero
from components.siege import Siege, Tower
from data.content import Content
from systems import party
from systems.feature import Words
from systems.maths import MOST_AMOUNT, clamp
from systems.siege import structures


def _near_tower(hero: Hero, within: float) -> bool:
    allies, around = resource(Allies), Circle(*party.position(hero), within)
    near = around.covers(allies.x, allies.y, 0.0)
    return bool(np.count_nonzero(near & structures.standing_towers()))


def _gain_scrap(amount: float, context: ActionContext) -> None:
    resource(Siege).scrap = clamp(resource(Siege).scrap + amount, 0.0, MOST_AMOUNT)


def _repair_lantern(amount: float, context: ActionContext) -> None:
    share = amount / resource(Content).rules.siege.lantern_health
    structures.repair(resource(Siege).lantern, share)


def _repair_towers(share: float, context: ActionContext) -> None:
    for entity, _ in query(Tower):
        structures.repair(entity, share)


def _hasten_towers(hero: Hero, by: int) -> None:
    for _, tower in query(Tower):
        tower.ready_at -= by


WORDS = Words(
    conditions={"near_tower": _near_tower},
    measures={
        "towers": lambda _: int(np.count_nonzero(structures.standing_towers())),
        "scrap": lambda _: resource(Siege).scrap,
        "missing_lantern": lambda _: 1 - structures.health_fraction(resource(Siege).lantern),
    },
    gains={"scrap": _gain_scrap, "lantern": _repair_lantern, "repairs": _repair_towers},
    hastens={"tower": _hasten_towers},
)
