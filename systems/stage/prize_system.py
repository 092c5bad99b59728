"""Something worth a trip appears in the dark at a steady pace, and a flask in a blackout."""

from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.stage import Light, Prizes
from components.units import ticks
from data.schema.stage import StageDef
from systems.stage import prizes
from systems.system import System


class PrizeSystem(System):
    period, offset = 12, 10

    def run(self, tick: int) -> None:
        light, state, rules = resource(Light), resource(Prizes), resource(StageDef).prizes
        dry_for = -1 if light.dry_since is None else tick - light.dry_since
        if dry_for >= ticks(rules.rescue_seconds) and not light.rescued:
            light.rescued = True
            prizes.drop_flask(rules.rescue_x)
        if tick < state.next_at:
            return
        state.next_at = tick + ticks(rules.every)
        state.flask_credit += rules.flask_share
        if state.flask_credit >= 1:
            state.flask_credit -= 1
            prizes.drop_flask()
        elif rules.others:
            prizes.place_prize(resource(RngStreams).stream("prize", tick).weighted(rules.others))
