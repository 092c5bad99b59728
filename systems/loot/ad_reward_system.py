"""Gives the reward for an advert that the player has watched, while its offer stands."""

from components.ecs.world import resource
from components.hero import Controls
from components.loot import AdOffers, Progression
from data.content import Content
from systems import party
from systems.combat import statuses
from systems.loot import economy
from systems.system import System


class AdRewardSystem(System):
    def run(self, tick: int) -> None:
        for hero, controls in party.query_all(Controls):
            claimed = controls.input.spot
            if claimed is None or resource(AdOffers).until.pop(claimed, 0) < tick:
                continue
            if claimed == "rest":
                name = resource(Content).rules.loot.rest_spot
                statuses.apply_to_hero(hero, name, resource(Content).status[name].seconds)
            else:
                gold, xp = resource(AdOffers).last_wave_earnings
                economy.earn(gold)
                resource(Progression).xp += xp
