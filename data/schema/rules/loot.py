"""Tuning values for loot."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import (
    Amount,
    Count,
    Distance,
    Fraction,
    Growth,
    LandmarkId,
    Many,
    Model,
    Period,
    PickupId,
    Rank,
    Seconds,
    Some,
    Speed,
    StatusId,
)


class RankRules(Model):
    """What a monster of one rank is worth."""

    xp: Amount
    """The XP that it drops."""
    gold: Amount
    """The gold that it drops."""
    scale: Annotated[float, Field(ge=0.5, le=4)] = 1
    """Multiplies its size."""
    footing: Fraction = 0
    """The share of knockback that it ignores."""
    leaves: dict[LandmarkId, Fraction] = {}
    """The chance of each landmark when it dies."""


class LootRules(Model):
    """Drops, gold and the combo."""

    ranks: Annotated[dict[Rank, RankRules], Field(min_length=5)]
    """Rewards by rank."""
    xp: PickupId
    """The pickup that carries XP."""
    coin: PickupId
    """The pickup that carries gold."""
    rare_drop: LandmarkId
    """What a kill that drops a coin may leave as well."""
    rare_drop_chance: Fraction
    """The chance of that."""
    summoned_xp: Fraction
    """The share of its XP that a summoned monster gives."""
    merge_above: Many
    """Pickups merge when there are more than this."""
    chaff_per_kill: Some = 4
    """This many kills of chaff count as one for triggers."""
    most_dropped: Many = 300
    """With this many pickups on the field, what triggers drop is added to the worth of one."""
    most_choices: Some = 50
    """The most drafts and shops that actions may queue at once, or in one tick."""
    most_landmarks: Some
    """Past this many, the oldest landmark goes."""
    drift: Speed
    """How fast drops move toward the heroes' ground."""
    pull: Annotated[float, Field(ge=10, le=1000)]
    """How fast a pickup flies to the hero."""
    grasp: Annotated[float, Field(ge=1, le=1000)]
    """How near it must come to be collected."""
    visit_radius: Distance
    """How near the hero must come to a landmark."""
    combo_seconds: Period
    """A combo breaks after this long without a kill."""
    combo_kept: Fraction = 0.5
    """The share of the combo that is left after a hero is hit."""
    combo_tiers: tuple[Many, ...]
    """The combo counts that are announced on the screen."""
    shop_refresh: Amount
    """The price of refreshing the shop."""
    revive_price: Amount
    """The first revive of a run."""
    revive_growth: Growth
    """Multiplies the price each time."""
    revive_offer: Period
    """How long the player has to decide."""
    revive_guard: Seconds
    """How long a revive leaves the hero invulnerable."""
    revive_radius: Distance
    """It clears normal monsters this far around."""
    spot_revives: Count
    """How many revives by a rewarded advert (a spot) a run allows."""
    spot_health: Fraction
    """The share of health that such a revive gives."""
    spot_offer: Period
    """How long an advert is on offer after a wave."""
    rest_spot: StatusId
    """The status that an advert during a rest gives the hero."""
