"""What a trigger, a pickup or a landmark does. One key of each action, its verb, says which."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from pydantic import Tag as Verb

from data.plugins import known_use
from data.schema.fields import (
    Amount,
    Amounts,
    Counts,
    DamageType,
    Distance,
    Distances,
    DraftId,
    Durations,
    Factor,
    Factors,
    Fractions,
    LandmarkId,
    Model,
    MonsterId,
    Numbers,
    OrCounter,
    PickupId,
    SkillId,
    StatusId,
    Tag,
    verb_discriminator,
)
from data.schema.stats import Measure, Stat


class ApplyAction(Model):
    """Gives a status."""

    apply: StatusId
    """The status."""
    seconds: Durations | None = None
    """For how long, if not the status's own time."""
    to: Literal["target", "self"] = "target"
    """Who gets it."""
    stacks: Annotated[int, Field(ge=1, le=1000)] = 1
    """How many stacks the hero gains."""


class RemoveAction(Model):
    """Ends a status."""

    remove: StatusId
    """The status."""
    to: Literal["target", "self"] = "target"
    """Who loses it."""


class CastAction(Model):
    """Casts a skill for free, at the level of the entry that casts it."""

    cast: SkillId
    """The skill."""
    at: Literal["target", "self", "beacons", "summons"] = "target"
    """Where it starts from. An event with no target starts it from the hero. With `beacons` each
    lit beacon casts it, at the nearest lit monster; a skill that hurts needs one in its range.
    With `summons`, one starts from each of the hero's, aimed at the hero."""
    of_hit: Factors | None = None
    """It deals this share of the event's damage, instead of its own."""
    spend: StatusId | None = None
    """Ends this status on the hero, and multiplies the damage by its stacks."""
    power: Factor = 1
    """Multiplies its damage."""


class DamageAction(Model):
    """Hurts the target."""

    damage: Amounts
    """The base damage, or a share of `of`."""
    of: Literal["hit", "max_health"] | None = None
    """Makes `damage` a share of the event's damage, or of the target's maximum health."""
    type: DamageType = "physical"
    """The type of damage."""


class GainAction(Model):
    """Gives the hero something. A negative amount takes it, but never kills."""

    gain: OrCounter[Literal[
        "health", "shield", "mana", "blocks", "gold", "xp", "shards", "banishes",
        "scrap", "lantern", "repairs", "oil", "flasks", "beacons", "flares", "rounds",
    ]]  # fmt: skip
    """What to give. Shield may pass its maximum; enough `shards` level a skill. In a Siege,
    `lantern` is its health, and `repairs` the share of its health that each standing tower
    regains. `rounds` load the basic attack's magazine, and end its reload.
    On a stage, `oil` is a share of the lantern's, `flasks` fall in the dark, and `beacons` are
    lit. A negative amount breaks the flask that the hero carries, or puts beacons out. Any amount
    of `flares` sets one off."""
    amount: Numbers = (1,)
    """How much, or what share of `of`."""
    of: OrCounter[Literal[Stat, Measure, "hit"]] | None = None
    """Makes `amount` a share of this. `hit` is the event's damage."""
    most: Amount | None = None
    """The largest gain at one time."""
    upto: Amount | None = None
    """It never raises health, shield, mana or blocks past this, or this share of `of`."""
    pure: bool = False
    """The `healing` stat does not change it."""


class HastenAction(Model):
    """Shortens the cooldowns that are running."""

    hasten: Literal["attack", "skill", "ultimate", "dash", "tower"]
    """Which cooldowns."""
    seconds: Durations
    """The seconds taken off each."""


class DropAction(Model):
    """Leaves a pickup where the event happened."""

    drop: PickupId
    """The pickup."""
    worth: Amounts = (1,)
    """How many times its effect it gives."""


class PlaceAction(Model):
    """Puts a landmark, such as a chest or an altar, on the field."""

    place: LandmarkId
    """The landmark."""


class SpawnAction(Model):
    """Sends monsters, after the warning that a wave's groups give."""

    spawn: MonsterId
    """The monster."""
    count: Counts = (1,)
    """How many."""
    at: Literal["edge", "target"] = "edge"
    """They walk in from the right `edge`, or rise where the event happened."""


class DraftAction(Model):
    """Opens a draft."""

    draft: DraftId
    """The kind of draft."""
    party: bool = False
    """Every hero is dealt one of their own."""


class ShopAction(Model):
    """Opens the shop, which also sells a relic and makes a hero forget a card."""

    shop: Annotated[int, Field(ge=1, le=3)]
    """How many buffs it shows."""
    party: bool = False
    """Every hero who stands is shown a shop of their own."""


class ReviveAction(Model):
    """Raises a hero who has no health left. With `on = "lethal"` it saves them from the hit.
    It ends the statuses that hold or hurt them."""

    revive: Fractions
    """The share of their health that they rise with."""
    seconds: Annotated[float, Field(ge=0, le=10)] = 2
    """How long they are invulnerable."""
    party: bool = False
    """It raises the fallen heroes of the party as well."""


class TeleportAction(Model):
    """Moves the hero at once, or the monster whose trigger it is."""

    teleport: Distances
    """The farthest that it moves."""
    toward: Literal["movement", "target", "away", "random", "home"] = "movement"
    """Where to. `away` is from the target, and `home` is where the heroes start. With no target, a
    hero goes by the one that they aim at, and a monster by the nearest hero."""


class CharmAction(Model):
    """Turns normal monsters into the hero's summons. They leave their XP, and are no kill. Chaff
    is never charmed. Each fires `expire`, as its `attack`, when it leaves or falls."""

    charm: Durations
    """How long they serve."""
    attack: SkillId
    """What they attack with, at the level of the entry that charms them."""
    limit: Annotated[int, Field(ge=1, le=100)] = 5
    """The most that serve at once, before the `summons` stat."""
    health: Annotated[float, Field(ge=0.01, le=100)] = 1
    """Multiplies their health."""


class DismissAction(Model):
    """Removes things from the field."""

    dismiss: Literal["summons", "fields", "target", "shots"]
    """The hero's `summons` or `fields` end now, and fire `expire`. A `target` of normal rank
    vanishes with no reward. `shots` are the monsters'."""
    skill: SkillId | None = None
    """Only the summons, fields or shots of this skill, or the charmed who attack with it."""
    radius: Distance | None = None
    """Only the shots this near to the hero."""


class UseAction(Model):
    """Uses a word that a Python package has added to the game."""

    use: Annotated[Tag, AfterValidator(known_use)]
    """The word."""
    amount: Numbers = (1,)
    """How much. The word says of what."""


_ByVerb = (
    Annotated[ApplyAction, Verb("apply")]
    | Annotated[RemoveAction, Verb("remove")]
    | Annotated[CastAction, Verb("cast")]
    | Annotated[DamageAction, Verb("damage")]
    | Annotated[GainAction, Verb("gain")]
    | Annotated[HastenAction, Verb("hasten")]
    | Annotated[DropAction, Verb("drop")]
    | Annotated[PlaceAction, Verb("place")]
    | Annotated[DraftAction, Verb("draft")]
    | Annotated[ShopAction, Verb("shop")]
    | Annotated[ReviveAction, Verb("revive")]
    | Annotated[TeleportAction, Verb("teleport")]
    | Annotated[CharmAction, Verb("charm")]
    | Annotated[DismissAction, Verb("dismiss")]
    | Annotated[SpawnAction, Verb("spawn")]
    | Annotated[UseAction, Verb("use")]
)
Action = Annotated[_ByVerb, verb_discriminator(_ByVerb)]
Actions = Annotated[tuple[Action, ...], Field(max_length=16)]


def is_for_party(action: Action) -> bool:
    """Whether it reaches every hero, whoever performs it."""
    return isinstance(action, DraftAction | ShopAction | ReviveAction) and action.party
