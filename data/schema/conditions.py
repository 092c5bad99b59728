"""When a modifier or a trigger applies."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from data.schema.fields import (
    Amount,
    CounterId,
    DamageType,
    Distance,
    Fraction,
    Model,
    PickupId,
    Rank,
    SkillId,
    StatusId,
    Tag,
    Threat,
    WaveNumber,
)
from data.schema.shapes import ShapeKind

Role = Literal["attack", "skill", "ultimate", "summon", "tower", "effect", "status", "monster"]

_HERO_KEYS = (
    "health_below", "health_at_least", "mana_at_least", "shielded", "moving",
    "has", "lacks", "combo_at_least", "nearby_at_least", "from_wave", "near_tower",
    "in_light", "carrying", "blackout", "oil_below", "counter",
    "near_obstacle", "on_hazard",
    "mana_below", "oil_at_least", "on_stage", "anchored", "alone", "near_friend",
)  # fmt: skip
SOURCE_KEYS = ("type", "tag", "role", "shape", "skill", "status", "pickup")
TARGET_KEYS = (
    "target_has", "target_lacks", "target_health_below", "target_health_at_least",
    "target_rank", "target_lit", "locked", "crit", "closer_than", "farther_than",
    "target_threat",
)  # fmt: skip


class Condition(Model):
    """Every key given must hold."""

    health_below: Fraction | None = None
    """The hero has less than this share of their health."""
    health_at_least: Fraction | None = None
    """The hero has this share of their health or more."""
    mana_at_least: Fraction | None = None
    """The hero has this share of their mana or more."""
    mana_below: Fraction | None = None
    """The hero has less than this share of their mana."""
    shielded: bool | None = None
    """The hero has some energy shield left."""
    moving: bool | None = None
    """The hero is moving."""
    has: StatusId | None = None
    """The hero has this status, with at least `stacks` stacks."""
    stacks: Annotated[int, Field(ge=1, le=1000)] = 1
    """How many stacks `has` asks for."""
    lacks: StatusId | None = None
    """The hero does not have this status."""
    combo_at_least: Annotated[int, Field(ge=1, le=100_000)] | None = None
    """The kill combo has reached this."""
    nearby_at_least: Annotated[int, Field(ge=1, le=1000)] | None = None
    """This many monsters are near the hero."""
    from_wave: WaveNumber | None = None
    """The run has reached this wave."""
    near_tower: Distance | None = None
    """The hero is within this distance of a standing tower."""
    counter: CounterId | None = None
    """The hero's value of this counter is at least `at_least`, and under `below`."""
    at_least: Amount = 0
    """With `counter`."""
    below: Amount | None = None
    """With `counter`."""
    alone: bool | None = None
    """The run has one hero, and no party."""
    near_friend: Distance | None = None
    """Another hero stands within this distance."""
    anchored: bool | None = None
    """The hero has taken the anchored stance."""
    on_stage: bool | None = None
    """The run is played on a stage. A Siege is not."""
    in_light: bool | None = None
    """On a stage, the hero stands in the lantern's light or a beacon's."""
    carrying: bool | None = None
    """On a stage, the hero carries a flask."""
    blackout: bool | None = None
    """On a stage, the lantern is dry."""
    oil_below: Fraction | None = None
    """On a stage, the lantern has less than this much oil."""
    near_obstacle: Distance | None = None
    """On a stage, the hero is within this distance of an obstacle's edge."""
    on_hazard: Literal[True] | None = None
    """On a stage, the hero stands in a hazard that is on, such as water, ice or a gust."""
    oil_at_least: Fraction | None = None
    """On a stage, the lantern has this much oil or more."""

    type: DamageType | None = None
    """The skill or status deals this type of damage."""
    tag: Tag | None = None
    """The skill or status has this tag."""
    role: Role | None = None
    """It is a basic `attack`, an active `skill`, the `ultimate`, a `summon`'s or a `tower`'s
    attack, an `effect` cast by a trigger, a `status`, or a `monster`'s skill."""
    shape: ShapeKind | None = None
    """The skill has this shape."""
    skill: SkillId | None = None
    """It is this skill."""
    status: StatusId | None = None
    """It is this status that is being applied, or that deals the damage."""
    pickup: PickupId | None = None
    """It is this that was picked up."""

    target_has: StatusId | None = None
    """The target had this status before the hit."""
    target_lacks: StatusId | None = None
    """The target did not have this status."""
    target_health_below: Fraction | None = None
    """The target had less than this share of its health."""
    target_health_at_least: Fraction | None = None
    """The target had this share of its health or more."""
    target_rank: tuple[Rank, ...] | None = None
    """The target has one of these ranks."""
    target_threat: Threat | None = None
    """The target's kind has this counter, as the codex shows it."""
    target_lit: bool | None = None
    """The target is lit. On a stage, only a monster in the dark or in a shadow is not."""
    locked: bool | None = None
    """The target is the one that the player has locked."""
    crit: bool | None = None
    """The hit was critical."""
    closer_than: Distance | None = None
    """The target is within this distance of the hero. For a tower's `attack_speed`, the target is
    the tower itself."""
    farther_than: Distance | None = None
    """The target is beyond this distance from the hero."""

    @cached_property
    def hero_tests(self) -> tuple[tuple[str, Any], ...]:
        """The keys about the hero that are given, with their values."""
        given = {key: value for key in _HERO_KEYS if (value := getattr(self, key)) is not None}
        given |= {"has": (self.has, self.stacks)} if self.has else {}
        given |= {"counter": (self.counter, self.at_least, self.below)} if self.counter else {}
        return tuple(given.items())

    @cached_property
    def about_hero(self) -> bool:
        return bool(self.hero_tests)

    @cached_property
    def about_target(self) -> bool:
        return any(getattr(self, key) is not None for key in TARGET_KEYS)

    @cached_property
    def about_source(self) -> bool:
        return any(getattr(self, key) for key in SOURCE_KEYS)
