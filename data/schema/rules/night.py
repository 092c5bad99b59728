"""The numbers of loot, waves, spawns and adaptive difficulty."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import (
    Amount,
    Count,
    Distance,
    DraftId,
    Fraction,
    Growth,
    LandmarkId,
    Many,
    Model,
    Number,
    Period,
    PickupId,
    Positive,
    Rank,
    Seconds,
    Some,
    Speed,
    StatusId,
    WaveNumber,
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
    most_landmarks: Some
    """Past this many, the oldest landmark goes."""
    drift: Speed
    """How fast drops beyond the lit ground move left."""
    pull: Annotated[float, Field(ge=10, le=1000)]
    """How fast a pickup flies to the hero."""
    grasp: Annotated[float, Field(ge=1, le=1000)]
    """How near it must come to be collected."""
    visit_radius: Distance
    """How near the hero must come to a landmark."""
    combo_seconds: Period
    """A combo breaks after this long without a kill."""
    combo_tiers: tuple[Many, ...]
    """The combos that the screen celebrates."""
    shop_refresh: Amount
    """The price of new wares."""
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
    """How many revives by a spot a run allows."""
    spot_health: Fraction
    """The share of health that such a revive gives."""
    spot_offer: Period
    """How long a spot is on offer after a wave."""
    rest_spot: StatusId
    """What a spot at a rest gives the hero."""


class WaveRules(Model):
    """The rhythm of the night."""

    seconds: Period
    """The longest that a wave without a boss lasts."""
    nearly_empty: Count
    """With this few monsters alive, the next arrival comes at once."""
    rest_every: WaveNumber
    """A rest follows every nth wave."""
    rest_seconds: Seconds
    """How long it is."""
    elite_share: Annotated[float, Field(ge=0, le=0.45)]
    """The elites' part of a wave's budget."""
    rare_share: Annotated[float, Field(ge=0, le=0.45)]
    """The rare monsters' part."""
    elite_draft: DraftId
    """The draft that ends an elite wave."""
    group_size: Some
    """The largest budget of one group."""
    surge_size: Positive
    """A surge is as large as this many arrivals."""
    variant_chance: Fraction
    """The chance that a group is a variant."""
    warning: Seconds
    """How long a spawn in view is announced for."""
    running: Growth
    """Multiplies the speed of a charging group until it nears the lit ground."""
    attack_share: Fraction
    """The share of their growth in strength that monsters also gain as attack."""
    budget_growth: Fraction
    """What each wave past the authored ones adds to the budget."""
    most_monsters: Many
    """Arrivals wait, and summons fail, while this many are alive."""


class SpawnRules(Model):
    """Where each pattern puts a group. The field ends at x = 320."""

    point_x: Distance
    """Where a `point` group comes, and a boss."""
    random_from: Distance
    """The least x of a `random` group."""
    random_to: Distance
    """Its greatest."""
    huddle: Annotated[float, Field(ge=0, le=300)]
    """The width of a `point` or `random` group."""
    fan_degrees: Annotated[float, Field(ge=0, le=90)]
    """How far a `fan` spreads to either side, seen from the field's centre."""
    fan_from: Distance
    """Its least distance from there."""
    fan_to: Distance
    """Its greatest."""
    charge_x: Distance
    """Where a `charge` sets off."""
    slows_at: Distance
    """It slows this far short of the lit ground."""
    specials_by: Fraction
    """Elites and rare monsters have all come by this share of a wave's arrivals."""


class AdaptiveRules(Model):
    """How new monsters follow the player's performance."""

    window: Some
    """Seconds over which performance is scored."""
    health_weight: Positive
    """The weight in the score of health kept."""
    kill_weight: Positive
    """The weight of kills against arrivals."""
    room_weight: Positive
    """The weight of room around the hero."""
    crowded: Many
    """With this many monsters near, the hero has no room."""
    high: Fraction
    """Above this score monsters grow."""
    low: Fraction
    """Below this score they ease."""
    most: Positive
    """The factor that they grow toward."""
    least: Positive
    """The factor that they ease toward."""
    ease: Fraction
    """The share of the way that the factor moves each second."""
    per_level: Annotated[Number, Field(ge=0, le=1)]
    """The strength that each hero level adds."""
