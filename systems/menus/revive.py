"""The hero's death: a revive if there is a way to pay for one, and otherwise the end."""

from components.choices import Menus, ReviveChoice
from components.config import RunConfig
from components.hero import Purse
from components.run import Night
from components.store.crowd import Allies
from components.world import only
from data.content import Content
from systems.rules.maths import compound
from systems.rules.night import waves
from systems.system import System


class ReviveSystem(System):
    def run(self, tick: int) -> None:
        if only(Allies).health[0] > 0 or only(Menus).open or only(Night).outcome:
            return
        rules, pocket = only(Content).rules.loot, only(Purse)
        price = rules.revive_price * compound(rules.revive_growth, pocket.revives)
        config = only(RunConfig)
        spots = max(0, rules.spot_revives - pocket.spot_revives) if config.spots else 0
        if config.revives and (price <= pocket.gold or config.gem_revives or spots):
            only(Menus).open = ReviveChoice(int(price), rules.revive_offer, spots)
        else:
            waves.end_run()
