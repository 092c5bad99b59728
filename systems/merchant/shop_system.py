"""Opens the merchant's shop."""

from components.choices import Choice, PendingChoices
from components.hero import Hero
from systems.merchant import shop
from systems.system import ChoiceSystem


class ShopSystem(ChoiceSystem):
    def next_choice(self, hero: Hero, pending: PendingChoices) -> Choice | None:
        return shop.stock(hero, pending.shops.popleft()) if pending.shops else None
