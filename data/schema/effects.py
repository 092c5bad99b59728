"""Modifiers and triggers: what perks, buffs, statuses, mutators and skills do."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from data.schema.actions import Actions
from data.schema.conditions import Condition
from data.schema.fields import (
    Amount,
    Distance,
    Durations,
    Entry,
    Fractions,
    Model,
    Numbers,
    OrCounter,
    Tags,
)
from data.schema.stats import Measure, Stat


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
    tags: Tags = ()
    """Labels that conditions and the draft match on, such as `fire`, `damage` or `defence`."""
    modifiers: Annotated[tuple[Modifier, ...], Field(max_length=32)] = ()
    """The stats that it changes."""
    triggers: Annotated[tuple[Trigger, ...], Field(max_length=16)] = ()
    """What it does when things happen."""
