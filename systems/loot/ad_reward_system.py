"""Pays for a spot that the player has watched, while its offer stands."""

from components.ecs.world import resource
from components.hero import Hero
from components.loot import Progression
from components.waves import WaveState
from data.content import Content
from systems.combat import statuses
from systems.loot import economy
from systems.system import System


class AdRewardSystem(System):
    def run(self, tick: int) -> None:
        claimed = resource(Hero).input.spot
        if claimed is None or resource(WaveState).spots.pop(claimed, 0) < tick:
            return
        if claimed == "rest":
            name = resource(Content).rules.loot.rest_spot
            statuses.apply_to_hero(name, resource(Content).status[name].seconds)
        else:
            gold, xp = resource(WaveState).haul
            economy.earn(gold)
            resource(Progression).xp += xp
