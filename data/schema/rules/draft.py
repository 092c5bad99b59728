"""Tuning values for levels and the draft."""

from typing import Annotated

from pydantic import Field

from data.schema.effects import Modifier
from data.schema.fields import (
    Amount,
    Count,
    DraftId,
    Fraction,
    Growth,
    Model,
    Positive,
    Rarity,
    Some,
    Tag,
)


class LevelRules(Model):
    """XP, and what levels open."""

    xp_totals: Annotated[tuple[Positive, ...], Field(min_length=2, max_length=100)]
    """All the XP needed for level 2, 3 and so on."""
    growth: Growth
    """After those, each step is this times the one before."""
    talents_at: Some
    """The level that opens talents."""
    ultimate_at: Some
    """The level that opens the ultimate."""
    skill_slots: Some
    """How many active skills a hero holds at first."""
    slots_at: Annotated[tuple[Some, ...], Field(max_length=8)] = ()
    """The levels that each open one more slot."""
    slots_per_act: Annotated[int, Field(ge=0, le=4)] = 0
    """The slots that each act after the first opens."""
    shards: Some
    """How many shards level a skill."""
    draft: DraftId
    """The draft that comes with a level."""
    overlevel: Annotated[tuple[Modifier, ...], Field(max_length=8)] = ()
    """What each pick past a skill's last level gives that skill, whatever their `when`. With none,
    there are no such picks."""
    overlevel_at: Some = 1
    """The hero's level from which they are dealt."""

    def slots(self, level: int, act: int = 1) -> int:
        """Returns how many skills a hero may hold at this level, in this act."""
        by_level = sum(level >= opens for opens in self.slots_at)
        return self.skill_slots + by_level + self.slots_per_act * (act - 1)

    @property
    def first_act_slots(self) -> int:
        return self.skill_slots + len(self.slots_at)


class DraftRules(Model):
    """The odds and weights with which drafts deal cards."""

    upgrade: Positive
    """The weight of an upgrade, relative to `skill` and `passive`."""
    skill: Positive
    """The weight of a new skill."""
    passive: Positive
    """The weight of a new passive."""
    rarities: Annotated[dict[Rarity, Positive], Field(min_length=5)]
    """The odds of each rarity at level 1."""
    drift: Fraction
    """Each level multiplies the odds of each rarity, against the one below, by this much more."""
    late_level: Some
    """The level from which `late_drift` is added."""
    late_drift: Fraction
    """Added to the drift at the late level, and again every ten levels."""
    pity: Some
    """The most drafts in a row without an epic or better."""
    bag_low: Fraction
    """Cards are dealt from a shuffled bag, which is refilled when this share of it is left."""
    tag_bias: Positive
    """Multiplies the weight of a card that shares a tag with one held."""
    catalyst_bias: Positive
    """Multiplies the weight of the perk that would evolve a held skill."""
    catalyst_level: Some
    """The skill's level from which that counts."""
    suggested_bias: Positive
    """Multiplies the weight of the cards of a suggested build."""
    soft_lock: Positive
    """Multiplies the weight of an amplifier of something that the hero lacks."""
    against_bias: Positive = 0.25
    """Multiplies the weight of a card that works against the build."""
    defence_bias: Positive
    """Multiplies the weight of defence before and during a boss."""
    defence_lead: Fraction
    """That counts from this share of a wave before the boss's wave: about two drafts."""
    remedy_bias: Positive
    """Multiplies the weight of cards with `remedy_tags` when the build is weak (a dead end)."""
    dead_end_from: Some
    """The pick from which a build can be in a dead end."""
    dead_end_picks: Count
    """It is in one with fewer damage picks than this, and fewer defence picks."""
    dead_end_synergy: Amount
    """It is also in one with a synergy score under this."""
    damage_tag: Tag
    """The tag of a damage pick."""
    defence_tag: Tag
    """The tag of a defence pick."""
    remedy_tags: tuple[Tag, ...]
    """The tags of the cards that help a build out of a dead end."""
    broad_tags: tuple[Tag, ...]
    """Tags too common to count as a synergy."""
    tag_synergy: Fraction
    """What a shared tag adds to a card's synergy."""
    mechanic_synergy: Fraction
    """What a card that it amplifies adds."""
    core_synergy: Fraction
    """What a core piece of its build adds."""
    free_rerolls: Count
    """In each draft."""
    reroll_price: Amount
    """The first paid reroll of a run."""
    reroll_growth: Growth
    """Multiplies the price each time."""
    reroll_most: Amount
    """The highest price."""
    reroll_refund: Fraction
    """The share of the price that is given back."""
    banishes: Count
    """In each run."""
