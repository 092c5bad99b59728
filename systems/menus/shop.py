"""Opens the merchant's shop."""

from components.choices import Menus
from components.run import Night
from components.world import only
from systems.rules.night import shop
from systems.system import System


class ShopSystem(System):
    def run(self, tick: int) -> None:
        menus = only(Menus)
        if menus.shops and not (menus.open or only(Night).outcome):
            menus.open = shop.stock(menus.shops.popleft())
