"""Tuning values for a Siege and its gear."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import (
    Amount,
    Distance,
    Factor,
    Fraction,
    Model,
    Positive,
    Rank,
    Rarity,
    Seconds,
    Speed,
)
from data.schema.siege.gear import Slot


class SiegeRules(Model):
    """The lantern, the lanes, scrap and towers."""

    right: Annotated[float, Field(ge=0, le=320)]
    """The right edge of the hero's ground."""
    lantern_health: Positive
    """The lantern's health. It is never repaired."""
    lantern_size: Annotated[float, Field(ge=2, le=40)]
    """The radius of its body."""
    tower_size: Annotated[float, Field(ge=2, le=40)]
    """The radius of a tower's body."""
    lane_width: Distance
    """How wide monsters spread on a lane."""
    sight: Distance
    """A monster leaves its lane for a hero this near."""
    boss_sight: Distance
    """A boss does from this far."""
    wrecker_sight: Distance
    """One that seeks towers does for a tower this near."""
    gather: Seconds
    """Seconds from a wave's end to the pause, in which drops fly to the hero."""
    rest_heal: Fraction
    """The share of their health that the hero regains after each wave."""
    first_scrap: Amount
    """Scrap at the start."""
    scrap: dict[Rank, Amount]
    """Scrap for a kill, by rank. A normal monster's is multiplied by its cost."""
    repair_price: Fraction
    """Repairing a wreck costs this share of what was spent on it."""
    strain_floor: Fraction
    """`tower_strain` never takes a tower below this share of its health."""
    gathers_landmarks: bool = False
    """Landmarks never leave in a wave, and the pause opens those that give a draft or a shop."""
    armoured_from: Amount = 40
    """A monster with this much defence has the counter `armour`."""
    fast_from: Speed = 70
    """One with this much speed has the counter `speed`."""


class GearRules(Model):
    """Loot, and what wearing it brings. A piece scores 1 if common, up to 5 if legendary."""

    drops: dict[Rank, Fraction]
    """The chance that a kill drops a piece, by rank."""
    wave_drop: Fraction
    """The chance that a wave's end does."""
    rarities: dict[Rarity, Amount]
    """The weight of each rarity, with no gear worn."""
    affixes: dict[Rarity, Annotated[int, Field(ge=0, le=6)]]
    """How many affixes a piece of each rarity has."""
    named_chance: Fraction
    """The chance that a boss also drops a named legendary of its own."""
    luck_per_score: Factor
    """Each point worn makes each rarity this much likelier against the one below."""
    strength_per_score: Factor
    """Each point worn adds this to the strength of monsters."""
    loss_keeps: Fraction
    """The share of its loot that a lost run keeps. The best piece is always among it."""
    most_luck: Annotated[float, Field(ge=1, le=1000)] = 1000
    """However they add up, no rarity is made likelier than this against the one below."""
    roll_spread: Annotated[float, Field(ge=0, le=1)] = 0
    """An affix's best roll takes it this far toward the next rarity's values, and its worst as far
    toward the last one's."""
    level_damage: dict[Slot, Annotated[Factor, Field(le=0.2)]] = {}
    """By slot: each item level multiplies the damage of heroes and towers by 1 + this."""
    level_guard: dict[Slot, Annotated[Factor, Field(le=0.2)]] = {}
    """By slot: each item level divides the attack of monsters by 1 + this."""
