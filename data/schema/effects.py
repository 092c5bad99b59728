"""Modifiers, triggers and actions: what perks, buffs, statuses, mutators and skills do."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Discriminator, Field
from pydantic import Tag as Choice

from data.plugins import known_use
from data.schema.conditions import Condition
from data.schema.fields import (
    Amount,
    Amounts,
    Counts,
    DamageType,
    Distance,
    Distances,
    DraftId,
    Durations,
    Entry,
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
)
from data.schema.stats import Stat

Measure = Literal[
    "level", "gold", "combo", "missing_health", "shield", "mana", "blocks", "allies", "nearby",
    "towers", "scrap", "missing_lantern", "oil", "beacons", "wave", "kills", "monsters",
    "charmed", "drawbacks", "fallen",
]  # fmt: skip


class Modifier(Model):
    """Changes a stat: (base + Σ add) × (1 + Σ increase) × Π (1 + more), unless overridden."""

    stat: Stat
    """The stat to change."""
    op: Literal["add", "increase", "more", "override"] = "increase"
    """How. `increase` and `more` are shares, so a stat that starts at 0 needs `add`. `override`
    sets the stat, and the lowest override wins."""
    value: Numbers
    """A single value counts once for each stack or level. A list gives the total at each."""
    when: Condition = Condition()
    """It applies only while this holds."""
    per: OrCounter[Literal[Stat, Measure, "distance"]] | None = None
    """The value counts once for each point of this. `distance` is to the target, in metres,
    `kills` are the run's, `monsters` are those alive, `charmed` those who serve the hero, and
    `fallen` the party's heroes who are down."""
    bonus_only: bool = False
    """With a stat as `per`: count only the share by which it exceeds its base."""
    most: Amount | None = None
    """With `per`: the largest that the total may be."""

    @cached_property
    def question(self) -> str:
        """What it asks about the hero. Modifiers that ask the same share one answer."""
        return repr((self.when.hero_tests, self.per))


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


VERBS = (
    "apply",
    "remove",
    "cast",
    "damage",
    "gain",
    "hasten",
    "drop",
    "place",
    "draft",
    "shop",
    "use",
    "revive",
    "teleport",
    "charm",
    "dismiss",
    "spawn",
)


def _action_verb(action: Any) -> str | None:
    keys = type(action).model_fields if isinstance(action, Model) else action
    return next((verb for verb in VERBS if verb in keys), None) if isinstance(keys, dict) else None


Action = Annotated[
    Annotated[ApplyAction, Choice("apply")]
    | Annotated[RemoveAction, Choice("remove")]
    | Annotated[CastAction, Choice("cast")]
    | Annotated[DamageAction, Choice("damage")]
    | Annotated[GainAction, Choice("gain")]
    | Annotated[HastenAction, Choice("hasten")]
    | Annotated[DropAction, Choice("drop")]
    | Annotated[PlaceAction, Choice("place")]
    | Annotated[DraftAction, Choice("draft")]
    | Annotated[ShopAction, Choice("shop")]
    | Annotated[ReviveAction, Choice("revive")]
    | Annotated[TeleportAction, Choice("teleport")]
    | Annotated[CharmAction, Choice("charm")]
    | Annotated[DismissAction, Choice("dismiss")]
    | Annotated[SpawnAction, Choice("spawn")]
    | Annotated[UseAction, Choice("use")],
    Discriminator(_action_verb),
]
Actions = Annotated[tuple[Action, ...], Field(max_length=16)]

TriggerKind = Literal[
    "hit", "strike", "kill", "cast", "apply", "hurt", "dodge", "block", "shield_break",
    "dash", "stop", "time", "pickup", "pick", "level_up", "wave_start", "wave_end",
    "dismantle", "wreck", "lantern_hurt", "pour", "flare", "blackout", "beacon", "break",
    "run_start", "lethal", "land", "expire", "dash_end", "spawn", "death",
    "reload", "reaction", "fall", "raise",
]  # fmt: skip
EVENTS_WITH_TARGET: tuple[TriggerKind, ...] = (
    "hit", "strike", "kill", "apply", "hurt", "dodge", "block", "shield_break",
    "wreck", "lantern_hurt", "lethal", "break", "reaction",
)  # fmt: skip
EVENTS_WITH_SKILL: tuple[TriggerKind, ...] = (
    "hit", "strike", "kill", "cast", "hurt", "dodge", "block", "shield_break",
    "lethal", "land", "expire", "reload", "reaction",
)  # fmt: skip
MONSTER_EVENTS: tuple[TriggerKind, ...] = ("spawn", "time", "hurt", "hit", "death")
"""Those that a monster's own triggers can have. Only a monster has `spawn` and `death`."""
EVENTS_WITH_SOURCE: tuple[TriggerKind, ...] = (*EVENTS_WITH_SKILL, "apply", "pickup")
"""A source is the skill, status or pickup that caused the event."""


class Trigger(Model):
    """Does something when an event happens."""

    on: TriggerKind
    """The event. `hit` comes for each monster hit, `strike` once for all that a skill hits at a
    time (its target is one that it crit, if any), `apply` when a monster gains a status, `stop`
    when the hero halts, `time` ten times a second, and `pick` when the hero gains this entry,
    which for a hero, mode, mutator or gear is as the run starts. `dismantle` comes only for a tower
    that has stood through a wave. The target of `wreck` is the tower that fell, and that of
    `lantern_hurt` the lantern.
    On a stage, `pour` comes when the hero pours a flask, `beacon` when they light one, and `flare`
    and `blackout` as those begin. `break` comes when they break a breakable, which is its target.
    `run_start` comes once, and not on continuing. `lethal` comes when a hit leaves the hero no
    health, before they fall. `land` comes where a cast that was warned of or lobbed arrives.
    `expire` comes where a shot, field, beam or summon runs out, and as a status on the hero does.
    `reload` comes with a magazine's last round, and `reaction` for each monster on which a trigger
    marked as one fires.
    In a party, `fall` comes as the hero goes down while a friend stands, and `raise` when they have
    stood by a friend's ember until it rose.
    A monster's own triggers have `spawn`, `time`, `hurt` and `death`, whose target is itself, and
    `hit`, whose target is the hero that it hit."""
    when: Condition = Condition()
    """It fires only if this holds."""
    every: Annotated[int, Field(ge=1, le=10_000)] = 1
    """It fires on every nth such event."""
    chance: Fractions = (1,)
    """The share of events that fire it. Long runs of misses are rarer than with plain dice."""
    cooldown: Durations = (0,)
    """Seconds before it can fire again."""
    limit: Annotated[int, Field(ge=1, le=10_000)] | None = None
    """The most times that it fires in a run."""
    reaction: bool = False
    """Its firing on a monster is an elemental reaction, which triggers and goals can count."""
    for_friends: Distance | None = None
    """Its actions are done by each other hero who stands within this distance, and not by the hero
    whose trigger it is."""
    do: Actions
    """What happens, in order."""


class Effect(Entry):
    tags: Annotated[tuple[Tag, ...], Field(max_length=16)] = ()
    """Labels that conditions and the draft match on, such as `fire`, `damage` or `defence`."""
    modifiers: Annotated[tuple[Modifier, ...], Field(max_length=32)] = ()
    """The stats that it changes."""
    triggers: Annotated[tuple[Trigger, ...], Field(max_length=16)] = ()
    """What it does when things happen."""
