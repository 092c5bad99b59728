"""Puts the next yes-or-no question: push on, or accept an altar's bargain."""

from components.choices import Menus
from components.run import Night
from components.world import only
from systems.system import System


class OfferSystem(System):
    def run(self, tick: int) -> None:
        menus = only(Menus)
        if menus.waiting and not (menus.open or only(Night).outcome):
            menus.open = menus.waiting.popleft()
