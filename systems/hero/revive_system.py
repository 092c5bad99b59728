"""The hero's death: a revive if there is a way to pay for one, and otherwise the end."""

from components.choices import PendingChoices, ReviveChoice
from components.config import RunConfig
from components.ecs.tables import Allies
from components.ecs.world import resource
from components.loot import Progression
from components.waves import WaveState
from data.content import Content
from systems.maths import compound
from systems.system import System
from systems.waves import wave_progress


class ReviveSystem(System):
    def run(self, tick: int) -> None:
        if (
            resource(Allies).health[0] > 0
            or resource(PendingChoices).open
            or resource(WaveState).outcome
        ):
            return
        rules, progression = resource(Content).rules.loot, resource(Progression)
        price = rules.revive_price * compound(rules.revive_growth, progression.revives)
        config = resource(RunConfig)
        spots = max(0, rules.spot_revives - progression.spot_revives) if config.spots else 0
        if config.revives and (price <= progression.gold or config.gem_revives or spots):
            resource(PendingChoices).open = ReviveChoice(int(price), rules.revive_offer, spots)
        else:
            wave_progress.end_run()
