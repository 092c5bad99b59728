"""Opens the next yes-or-no question: push on, or accept an altar's bargain."""

from components.choices import Choice, PendingChoices
from components.hero import Hero
from systems.system import ChoiceSystem


class OfferSystem(ChoiceSystem):
    def next_choice(self, hero: Hero, pending: PendingChoices) -> Choice | None:
        return pending.offers.popleft() if pending.offers else None
