"""Skills, perks, enhancements, sets, builds, buffs and drafts."""

from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from data.schema.bot_hints import BotHint
from data.schema.conditions import Condition
from data.schema.effects import Effect
from data.schema.fields import (
    Amount,
    Amounts,
    CardKey,
    Cosmetic,
    CounterId,
    Counts,
    DamageType,
    Distance,
    Entry,
    Essential,
    Factor,
    Model,
    Name,
    Periods,
    PerkId,
    Picture,
    Rarity,
    Seconds,
    SkillId,
    Tags,
)
from data.schema.presentation.look import Look
from data.schema.progress.goals import Lock
from data.schema.shapes import Origin, Shape

PARTY_TAG = "party"
"""Every hero of a party has it, so a card that requires it is never dealt to one alone."""


class CardDef(Effect):
    weight: Annotated[float, Field(ge=0, le=1000)] = 1
    """How often drafts deal it, relative to others of its rarity. At 0 it is never dealt new."""
    synergy_tags: Tags = ()
    """It amplifies cards with these tags, and is seldom dealt to a hero who has none."""
    requires: Tags = ()
    """It is dealt only to a hero with all of these tags. A card with two is called a duo.
    A stage lends each hero `lantern`, and `obstacles`, `hazards` and `breakables` if it has any.
    A party lends each hero `party`."""
    conflicts: tuple[CardKey, ...] = ()
    """Cards that a hero cannot have together with it. An id with no kind means a perk."""
    works_against: Tags = ()
    """It pulls against whatever has one of these tags. It is dealt less to a hero who has such a
    tag, and cards with such a tag are dealt less to a hero who holds it."""
    unlock: Lock = None
    """Keeps it out of drafts until it is earned."""


class Evolves(Model):
    """The recipe of an evolution."""

    base: SkillId = Field(alias="from")
    """The skill that it replaces, at its last level."""
    catalyst: PerkId = Field(alias="with")
    """The perk that the hero must have."""

    @property
    def skill_key(self) -> str:
        return f"skill.{self.base}"

    @property
    def perk_key(self) -> str:
        return f"perk.{self.catalyst}"


class Recipe(NamedTuple):
    """An evolution with its two parts, each as `KIND.ID`."""

    skill: str
    perk: str
    evolution: str


class CounterCost(Model):
    """What a skill takes from a counter."""

    counter: CounterId
    """The counter."""
    amount: Amounts
    """How much. The skill waits until there is that much."""


class Alternative(Model):
    """Another skill, which a hero casts in a skill's place."""

    when: Condition
    """While this holds of the hero."""
    cast: SkillId
    """The skill. It has the first one's level and role, which gets the credit for its damage."""


class WeaponDash(Model):
    """Makes a weapon the hero's dash. It never fires by itself: each dash casts it, goes as far as
    it reaches, and returns after its cooldown. An anchored hero casts it with each parry."""

    seconds: Annotated[float, Field(ge=0.02, le=3)] = 0.15
    """How long the dash takes."""
    guard: Annotated[float, Field(ge=0, le=3)] = 0.3
    """How long it leaves the hero invulnerable."""
    strikes: Literal["start", "end"] = "start"
    """When the weapon is cast."""


class SkillDef(CardDef):
    """An attack or spell. It has as many levels as its longest list of values. Its modifiers, and
    its triggers on `hit`, `strike`, `kill`, `cast`, `land`, `expire` and `reload`, apply to it
    alone."""

    shape: Shape
    """How it reaches what it hits."""
    origin: Origin = "caster"
    """Where it starts. `lights` casts it from the lantern and from each lit beacon; where there is
    no lantern, the caster stands in. `light_edge` is the edge of a stage's light, level with the
    caster; off a stage, the target stands in."""
    rarity: Rarity = "common"
    """How rare its card is."""
    damage: Amounts = (0,)
    """The base damage, at 30 attack."""
    type: DamageType = "physical"
    """The type of damage."""
    cooldown: Periods = (2,)
    """Seconds between casts."""
    mana: Amounts = (0,)
    """What a cast costs."""
    range: Distance | None = None
    """It fires when an enemy is this near. By default, the reach of its shape."""
    windup: Annotated[float, Field(ge=0, le=10)] = 0
    """Seconds from the warning to the hit. Monsters always give some warning."""
    knockback: Annotated[float, Field(ge=-1000, le=1000)] = 0
    """The speed at which it throws monsters back. A negative one pulls them in."""
    grounded: bool = False
    """It never hits a monster that flies."""
    unearths: bool = False
    """Its blast, sweep or beam hits monsters that are underground, and brings them up."""
    counts_as: SkillId | None = None
    """A condition that names that skill holds for this one too."""
    friendly_fire: Factor = 0
    """Cast by a monster, it deals other monsters this share of the caster's maximum health."""
    lights_fuses: bool = False
    """Its area sets off the breakables that explode, however tough, whoever casts it."""
    when: Condition = Condition()
    """It fires only while this holds. A monster's skill asks it of the hero that it is after."""
    cost: Annotated[CounterCost | None, Essential()] = None
    """What a hero's cast takes from a counter, beside its mana."""
    becomes: Annotated[tuple[Alternative, ...], Field(max_length=8)] = ()
    """When a hero's turn to cast it comes, the first of these that holds is cast instead."""
    dash: WeaponDash | None = None
    """As a weapon, it is the hero's dash."""
    burst: Counts = (1,)
    """Each cast goes off this many times."""
    burst_gap: Annotated[float, Field(ge=0.02, le=10)] = 0.1
    """Seconds between those."""
    magazine: Counts = (0,)
    """After this many casts, a hero waits for `reload` instead of the cooldown. 0 is no limit."""
    reload: Periods = (2,)
    """Seconds that reloading takes."""
    then: Annotated[tuple[SkillId, ...], Field(max_length=8)] = ()
    """A hero's next casts are these, in turn, and then itself again. All use its cooldown, costs
    and range, and it gets their credit."""
    evolves: Annotated[Evolves | None, Essential()] = None
    """Makes it an evolution, offered once its recipe is met."""
    needs_movement: bool = False
    """It is not dealt in the anchored stance, in which the hero cannot move."""
    habits: Annotated[tuple[BotHint, ...], Field(max_length=16)] = ()
    """How the bots move while they have it. A hero's own habits come after these."""
    look: Annotated[Look, Cosmetic()] = Look()
    """How it is drawn."""

    @cached_property
    def levels(self) -> int:
        return _longest_list(self)


def _longest_list(value: Any) -> int:
    if isinstance(value, Model):
        return max(_longest_list(getattr(value, name)) for name in type(value).model_fields)
    if not isinstance(value, tuple) or not value:
        return 1
    return len(value) if isinstance(value[0], int | float) else max(map(_longest_list, value))


class PerkDef(CardDef):
    """A passive card."""

    rarity: Rarity = "common"
    """How rare its card is."""
    kind: Literal["perk", "talent", "curse", "spare"] = "perk"
    """A `talent` is dealt from a later level, and a `curse` only by curse drafts. A `spare` fills a
    draft when nothing else is left, and can be picked any number of times."""
    max_stacks: Annotated[int, Field(ge=1, le=20)] = 1
    """How many times it can be picked."""
    needs_movement: bool = False
    """It is not dealt in the anchored stance, in which the hero cannot move."""


class EnhancementDef(CardDef):
    """A plain boost that comes in every rarity: its lists run from common to legendary."""

    max_stacks: Annotated[int, Field(ge=1, le=20)] = 5
    """How many times it can be picked. Every pick counts at its own rarity."""
    names: Annotated[dict[Rarity, Name], Cosmetic()] = {}
    """What a card of each rarity is called, if not `name`. They are not inherited."""


class CardSetDef(Effect):
    """A bonus for holding several cards together."""

    pieces: Annotated[tuple[CardKey, ...], Field(min_length=2, max_length=8), Essential()]
    """The cards, as `KIND.ID`. An evolution counts as the skill that it replaced."""


class BuildDef(Entry):
    """A named combination of cards, which the draft's synergy score treats as related."""

    core: Annotated[tuple[CardKey, ...], Field(min_length=1)]
    """The cards that it is built on."""
    amplifiers: tuple[CardKey, ...] = ()
    """The cards that make the core stronger."""
    triggers: tuple[CardKey, ...] = ()
    """The cards that add triggered effects to it."""

    @property
    def cards(self) -> tuple[str, ...]:
        return self.core + self.amplifiers + self.triggers


class BuffDef(Effect):
    """Something that the merchant sells."""

    price: Amount
    """In gold."""
    seconds: Seconds = 30
    """How long it lasts. Buying it again extends it."""


class DraftDef(Entry):
    """A kind of draft: a hand of cards, of which the player picks one."""

    cards: Literal["any", "finds", "curses"] = "any"
    """What it deals. `finds` are skills and talents."""
    least_rarity: Rarity = "common"
    """New cards and upgrades are at least this rare, while there are any."""
    rerolls: bool = True
    """Whether its cards may be rerolled and banished."""
    chest: Picture = None
    """A sprite that glows and opens before the cards are shown."""
