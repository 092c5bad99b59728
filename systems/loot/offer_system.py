"""Puts the next yes-or-no question: push on, or accept an altar's bargain."""

from components.choices import PendingChoices
from components.ecs.world import resource
from components.waves import WaveState
from systems.system import System


class OfferSystem(System):
    def run(self, tick: int) -> None:
        menus = resource(PendingChoices)
        if menus.waiting and not (menus.open or resource(WaveState).outcome):
            menus.open = menus.waiting.popleft()
