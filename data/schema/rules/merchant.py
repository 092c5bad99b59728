"""Tuning values for the merchant's relics, and for forgetting cards."""

from data.schema.fields import Amount, Count, Factor, Fraction, Model, Rarity


class MerchantRules(Model):
    """What the merchant asks for relics, and pays for cards."""

    relic_markup: Factor = 0
    """Each relic that a hero has adds this share to the price of the next."""
    forgets: Count = 0
    """How many cards a hero may forget in one visit."""
    card_worth: dict[Rarity, Amount] = {}
    """The gold that each level of a card is worth, by its rarity."""
    refund: Fraction = 0
    """The share of its worth that he pays for a forgotten card."""
