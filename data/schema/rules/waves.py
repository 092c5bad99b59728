"""Tuning values for waves, spawns and adaptive difficulty."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import (
    Count,
    Distance,
    DraftId,
    Fraction,
    Growth,
    Many,
    Model,
    Number,
    Period,
    Positive,
    Seconds,
    Some,
    WaveNumber,
)


class WaveRules(Model):
    """The timing of waves, and how their budget is spent."""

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
    """The rare monsters' part of it."""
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
    """Multiplies the speed of a charging group until it nears the heroes' ground."""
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
    """It slows this far short of the heroes' ground."""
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
    """Above this score, new monsters get stronger."""
    low: Fraction
    """Below this score, they get weaker."""
    most: Positive
    """The highest factor on their strength."""
    least: Positive
    """The lowest factor on their strength."""
    ease: Fraction
    """The share of the way that the factor moves each second."""
    per_level: Annotated[Number, Field(ge=0, le=1)]
    """The strength that each hero level adds."""
