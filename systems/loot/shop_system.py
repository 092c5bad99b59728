"""Opens the merchant's shop."""

from components.choices import PendingChoices
from components.ecs.world import resource
from components.waves import WaveState
from systems.loot import shop
from systems.system import System


class ShopSystem(System):
    def run(self, tick: int) -> None:
        menus = resource(PendingChoices)
        if menus.shops and not (menus.open or resource(WaveState).outcome):
            menus.open = shop.stock(menus.shops.popleft())
