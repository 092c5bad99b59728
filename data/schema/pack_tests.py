"""`[test.ID]`: a scene that proves a mechanic, step by step. `lanternhold pack test` plays it."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator
from pydantic import Tag as Verb

from data.schema.conditions import Role
from data.schema.fields import (
    Amount,
    DamageType,
    Depth,
    LandmarkId,
    Model,
    MonsterId,
    Number,
    OrCounter,
    PickupId,
    Positive,
    Ref,
    Seconds,
    SkillId,
    Speed,
    StatusId,
    Tag,
    Text,
    verb_discriminator,
)
from data.schema.pack_settings import SettingValue
from data.schema.stats import Measure, Stat

MOST_STEPS = 200
MOST_SECONDS = 300
MOST_SPAWNED = 2000

Coordinate = Annotated[float, Field(ge=-1000, le=1000)]
Push = Annotated[float, Field(ge=-1, le=1)]
Level = Annotated[int, Field(ge=1, le=1000)]
HeroId = Annotated[str, Ref("hero")]
_HELD_KINDS = ("perk", "skill", "enhancement", "relic")
HeldKey = Annotated[str, Ref(among=_HELD_KINDS)]


class GrantStep(Model):
    """Gives a hero a card, a relic or a buff, or in a Siege gear or an affix."""

    grant: Annotated[str, Ref(among=(*_HELD_KINDS, "buff", "gear", "affix"))]
    """What to give."""
    level: Level = 1
    """Its level, stacks or rarity."""
    to: Tag = "hero"
    """Which hero."""


class SpawnStep(Model):
    """Puts a monster on the field, or a row of them."""

    spawn: MonsterId
    """The monster."""
    name: Tag | None = None
    """What later steps call them all. One of several is `NAME.1`, `NAME.2` and so on."""
    count: Annotated[int, Field(ge=1, le=1000)] = 1
    """How many."""
    x: Coordinate = 50
    """Where the first stands. The hero starts at 0."""
    y: Coordinate = 0
    """Where the first stands."""
    gap_x: Coordinate = 20
    """How far each stands to the right of the one before."""
    gap_y: Coordinate = 0
    """How far each stands above the one before."""
    health: Positive | None = None
    """Its health and maximum health, if not its own."""
    speed: Speed | None = None
    """Its speed, if not its own."""
    defence: Amount | None = None
    """Its defence, if not its own."""
    xp: Amount = 0
    """The XP that it leaves. With none, no draft interrupts the scene."""
    variant: Annotated[str, Ref("variant")] | None = None
    """Its variant."""


class BuildStep(Model):
    """In a Siege, builds a tower for free, anywhere."""

    build: Annotated[str, Ref("tower")]
    """The tower."""
    level: Level = 1
    """Its level."""
    branch: Annotated[str, Ref("branch")] | None = None
    """One of its branches, in place of a level."""
    name: Tag | None = None
    """What later steps call it. They can `set` and `expect` its health."""
    x: Coordinate = 0
    """Where it stands."""
    y: Coordinate = 0
    """Where it stands."""


class PlaceStep(Model):
    """Moves a hero or a monster at once."""

    place: Tag
    """Who: `hero`, `hero.2` and so on, or a monster's name."""
    x: Coordinate = 0
    """Where to."""
    y: Coordinate = 0
    """Where to."""


class SetStep(Model):
    """Sets a number, and fires no trigger, unless the lantern runs dry."""

    set: OrCounter[Literal["health", "mana", "shield", "gold", "oil", "flasks"]]
    """Which number. A monster has only `health`. `flasks` is 1 to hand a hero one, or 0."""
    value: Amount
    """Its new value."""
    of: Tag = "hero"
    """Whose."""


class PressStep(Model):
    """Gives a hero an input. `move` is held until the next `move`; any other plays one tick."""

    press: Literal["move", "dash", "ultimate", "interact"]
    """The input."""
    x: Push = 0
    """For `move`: the push to the right."""
    y: Push = 0
    """For `move`: the push upward."""
    by: Tag = "hero"
    """Which hero."""


class CastStep(Model):
    """Casts a skill for free, and plays one tick."""

    cast: SkillId
    """The skill."""
    level: Level = 1
    """Its level, for a hero."""
    by: Tag = "hero"
    """A hero, or a monster, which aims at its own target."""
    at: Tag | None = None
    """The monster that a hero aims at. With none, they aim to the right."""


class HitStep(Model):
    """A hero hits monsters, and one tick is played."""

    hit: Tag
    """The monsters' name."""
    damage: Amount
    """The damage to each, before modifiers."""
    type: DamageType = "physical"
    """The type of damage."""
    role: Role = "attack"
    """What conditions take the hit for."""
    by: Tag = "hero"
    """Which hero."""


class HurtStep(Model):
    """A hero is hit, and one tick is played."""

    hurt: Tag
    """Which hero."""
    damage: Amount
    """The damage, before modifiers."""
    by: Tag | None = None
    """The monster that did it."""


class ApplyStep(Model):
    """Gives a status."""

    apply: StatusId
    """The status."""
    to: Tag = "hero"
    """A hero, or monsters."""
    seconds: Seconds | None = None
    """For how long, if not the status's own time."""
    stacks: Level = 1
    """How many stacks a hero gains."""


class VisitStep(Model):
    """A hero opens a landmark, such as the merchant, and one tick is played."""

    visit: LandmarkId
    """The landmark."""
    relic: Annotated[str, Ref("relic")] | None = None
    """What the merchant carries, if not one of his own choice."""
    by: Tag = "hero"
    """Which hero."""


class AnswerStep(Model):
    """Answers the open choice."""

    answer: Literal[
        "pick", "reroll", "banish", "buy", "refresh", "accept", "leave", "buy_relic", "forget",
        "build", "upgrade", "upgrade_fully", "aim", "dismantle", "repair", "retreat",
        "branch", "undo",
    ]  # fmt: skip
    """The answer."""
    slot: Annotated[int, Field(ge=0, le=1000)] = 0
    """Which card, ware or plot, from 0."""
    card: HeldKey | None = None
    """In a draft, or to `forget`: the card, in place of `slot`."""


class WaitStep(Model):
    """Plays the game. It stops early if a choice opens or the run ends."""

    wait: Annotated[float, Field(ge=0.01, le=MOST_SECONDS)]
    """Seconds."""


Reading = Literal[
    "health", "x", "y", "distance", "alive", "status", "monsters", "shots", "ground_effects",
    "pickups", "casts", "damage_dealt", "cards", "held", "flasks", "soldiers",
]  # fmt: skip
FILTERS: dict[str, tuple[str, ...]] = {
    "status": ("status",),
    "monster": ("monsters",),
    "pickup": ("pickups",),
    "skill": ("shots", "ground_effects", "casts"),
    "source": ("damage_dealt",),
    "card": ("cards", "held"),
    "tag": ("cards",),
}
"""The keys that narrow an `expect`, each with the readings that it goes with."""
_NEEDED_FILTERS = {"status": "status", "held": "card"}


class ExpectStep(Model):
    """Reads a number, and fails the test unless it fits."""

    expect: OrCounter[Literal[Reading, Stat, Measure]]
    """What to read. `health`, `x`, `y` and `distance` (from the first hero) must fit for each of
    `of`. `alive` counts those of them that live, and `status` those that have it, or a hero's
    stacks. `monsters`, `shots`, `ground_effects` and `pickups` count what is on the field, as
    do `flasks` and standing `soldiers`, and `allies` a hero's summons.
    `casts` and `damage_dealt` are totals so far.
    `cards` counts the open draft's, and `held` is the level of a hero's card, or 1 for a relic. Any
    other is a stat, or as in `per`."""
    of: Tag | None = None
    """Whose: a hero, or a monster's name. With none it is the first hero's, but `casts` are
    everyone's."""
    is_: Number | None = Field(None, alias="is")
    """It is this."""
    within: Amount = 0.001
    """How far it may be from `is`."""
    above: Number | None = None
    """It is more than this."""
    below: Number | None = None
    """It is less than this."""
    status: StatusId | None = None
    """For `status`: which."""
    monster: MonsterId | None = None
    """For `monsters`: only these."""
    pickup: PickupId | None = None
    """For `pickups`: only these."""
    skill: SkillId | None = None
    """For `shots`, `ground_effects` and `casts`: only this skill's."""
    source: Annotated[str, Ref()] | None = None
    """For `damage_dealt`: only what this entry gets the credit for."""
    card: HeldKey | None = None
    """For `cards`: only this. For `held`: which."""
    tag: Tag | None = None
    """For `cards`: only those with this tag."""

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        if (self.is_, self.above, self.below) == (None, None, None):
            raise ValueError('needs "is", "above" or "below"')
        for key, readings in FILTERS.items():
            if getattr(self, key) and self.expect not in readings:
                raise ValueError(f'"{key}" goes only with expect = {" or ".join(readings)}')
        if (needed := _NEEDED_FILTERS.get(self.expect)) and not getattr(self, needed):
            raise ValueError(f'needs "{needed}", to say which')
        return self


_ByVerb = (
    Annotated[GrantStep, Verb("grant")]
    | Annotated[SpawnStep, Verb("spawn")]
    | Annotated[BuildStep, Verb("build")]
    | Annotated[PlaceStep, Verb("place")]
    | Annotated[SetStep, Verb("set")]
    | Annotated[PressStep, Verb("press")]
    | Annotated[CastStep, Verb("cast")]
    | Annotated[HitStep, Verb("hit")]
    | Annotated[HurtStep, Verb("hurt")]
    | Annotated[ApplyStep, Verb("apply")]
    | Annotated[VisitStep, Verb("visit")]
    | Annotated[AnswerStep, Verb("answer")]
    | Annotated[WaitStep, Verb("wait")]
    | Annotated[ExpectStep, Verb("expect")]
)
Step = Annotated[_ByVerb, verb_discriminator(_ByVerb)]


class PackTestDef(Model):
    """A scene for `lanternhold pack test`. The hero starts at the origin of an empty field."""

    description: Text = ""
    """What it proves."""
    hero: HeroId | None = None
    """The hero, if not the usual one."""
    weapon: SkillId | None = None
    """Their weapon, if not their usual one. It needs `plain = false`."""
    anchored: bool = False
    """They take the anchored stance."""
    party: Annotated[tuple[HeroId, ...], Field(max_length=3)] = ()
    """The other heroes, whom steps call `hero.2`, `hero.3` and `hero.4`."""
    plain: bool = True
    """Each hero has 100 health, 30 attack and 100 speed, and no skills, defence, crits, modifiers
    or triggers, so that a hit of 5 deals 5. `false` keeps their own."""
    stage: Annotated[str, Ref("stage")] | None = None
    """The stage. With none, there is no darkness."""
    mode: Annotated[str, Ref("mode")] | None = None
    """The mode, if its rules should count."""
    map: Annotated[str, Ref("map")] | None = None
    """The map, in a Siege."""
    depth: Depth = 0
    """The depth, in a Siege."""
    level: Level = 1
    """The party's level. An ultimate needs that of `ultimate_at` in `[rules.levels]`."""
    mutators: Annotated[tuple[Annotated[str, Ref("mutator")], ...], Field(max_length=16)] = ()
    """The mutators."""
    pacts: dict[Annotated[str, Ref("pact")], Level] = {}
    """The rank of each pact. They need a `stage`."""
    settings: dict[str, SettingValue] = {}
    """Values for the pack's settings, if not their defaults."""
    waves: bool = False
    """The waves come."""
    seed: Annotated[int, Field(ge=0, le=10**9)] = 0
    """Decides all that is random."""
    steps: Annotated[tuple[Step, ...], Field(max_length=MOST_STEPS)]
    """What happens, in order. At least one is an `expect`. In all, they may wait 300 seconds and
    spawn 2,000 monsters."""

    @model_validator(mode="after")
    def _check_steps(self) -> Self:
        if not any(isinstance(step, ExpectStep) for step in self.steps):
            raise ValueError('has no "expect" step, so it proves nothing')
        if sum(step.wait for step in self.steps if isinstance(step, WaitStep)) > MOST_SECONDS:
            raise ValueError(f"waits longer than the limit of {MOST_SECONDS} seconds")
        if sum(step.count for step in self.steps if isinstance(step, SpawnStep)) > MOST_SPAWNED:
            raise ValueError(f"spawns more than the limit of {MOST_SPAWNED} monsters")
        return self
