"""The merchant chooses a relic for each hero as he comes, and takes it away as he goes."""

from components.choices import PendingChoices
from components.ecs.world import query, resource
from components.loot import Landmark
from components.relics import Relics
from data.content import Content
from systems import party
from systems.merchant import relics
from systems.system import System


class RelicOfferSystem(System):
    period, offset = 12, 8

    def run(self, tick: int) -> None:
        kinds = resource(Content).landmark
        here = any(kinds[landmark.id].is_shop for _, landmark in query(Landmark))
        for hero, own in party.query_all(Relics):
            if here:
                relics.offer(hero)
            elif not hero.get(PendingChoices).shops:
                own.offered = None
