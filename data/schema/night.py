"""The shape of a run: modes, waves, difficulties, and what lies on the field."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.creatures import Mix
from data.schema.effects import Actions, Effect
from data.schema.fields import (
    Amount,
    Colour,
    Cosmetic,
    Entry,
    Fraction,
    Many,
    Model,
    Period,
    Picture,
    Positive,
    WaveId,
    WaveNumber,
)
from data.schema.progress.goals import Lock

Pattern = Literal["point", "random", "fan", "charge"]
Order = Annotated[int, Field(ge=0, le=1000), Cosmetic()]


class Wave(Model):
    """About a minute of the night."""

    budget: Annotated[float, Field(ge=1, le=20_000)]
    """What it spends on monsters. A plain one costs 1."""
    interval: Period = 2
    """Seconds between arrivals."""
    arrivals: Annotated[int, Field(ge=1, le=200)] = 20
    """How many arrivals the budget is split over."""
    surges: tuple[Fraction, ...] = ()
    """Points in the wave at which a far larger arrival comes."""
    mix: Mix = {}
    """Weights of normal monsters, beside or instead of their own `spawn` weights."""
    only_mix: bool = False
    """No normal monster joins it by its own `spawn`."""
    lanes: Annotated[int, Field(ge=1, le=8)] = 8
    """In a Siege, the most lanes that it comes by."""
    scrap: Amount = 0
    """In a Siege, the scrap paid at its end."""
    patterns: Annotated[tuple[Pattern, ...], Field(min_length=1)] = ("random",)
    """The ways in which its groups may come."""
    difficulty: Annotated[float, Field(ge=0.01, le=1000)] = 1
    """Multiplies its monsters' strength, on top of the mode's curve."""
    reward: Amount = 100
    """The gold paid at its end."""
    coin_share: Fraction = 0.1
    """The share of normal monsters that drop a coin."""
    elite_cost: Annotated[float, Field(ge=1, le=1e6)] | None = None
    """What an elite takes from the elites' part of the budget. With none, no elite comes."""
    rare_cost: Annotated[float, Field(ge=1, le=1e6)] | None = None
    """What a rare monster takes from theirs. A remainder is the chance of one more."""
    elite: bool = False
    """An elite wave ends with a draft."""
    boss: Literal["boss", "elite_boss"] | None = None
    """The rank of its boss."""
    boss_at: Fraction = 0.5
    """How far through the arrivals the boss comes."""


class Stream(Model):
    """Groups that keep coming, whatever the waves do."""

    interval: Period = 2
    """Seconds between groups at the start."""
    quickens: Fraction = 0.05
    """The share of that which each minute takes off."""
    least_interval: Period = 0.5
    """The shortest that it gets."""
    first_cap: Many = 10
    """Groups come only while fewer monsters than the cap are alive. It starts here."""
    cap_growth: Annotated[float, Field(ge=1, le=10)] = 1.4
    """Multiplies the cap each minute."""
    last_cap: Many = 3000
    """The cap stops here."""
    group_share: Fraction = 0.1
    """A group's budget, as a share of the cap."""


class Mode(Effect):
    """A way to play. Its modifiers and triggers hold through every run of it."""

    order: Order = 100
    """Its place in the menu."""
    spawning: Literal["waves", "continuous", "hybrid"] = "waves"
    """`continuous` has only the stream, with each minute's mix, elites and boss from the waves;
    `hybrid` has both."""
    waves: Annotated[tuple[WaveId, ...], Field(min_length=1, max_length=200)]
    """The authored waves. Later ones are grown from the last, for ever."""
    cycle: Annotated[int, Field(ge=1, le=200)] = 10
    """The bosses and elite waves of this many of the last waves repeat."""
    stream: Stream = Stream()
    """The stream of `continuous` and `hybrid` spawning."""
    curve: Literal["linear", "exponential", "stepped"] = "linear"
    """How monsters grow from wave to wave. `stepped` is `linear` in jumps of `step` waves."""
    growth: Annotated[float, Field(ge=0, le=10)] = 0.2
    """The strength that each wave adds."""
    step: WaveNumber = 3
    """The waves between jumps of a `stepped` curve."""
    late_growth: Annotated[float, Field(ge=0, le=10)] = 0.15
    """Each wave past the authored ones multiplies strength by 1 + this as well."""
    clear_wave: WaveNumber | None = None
    """Ending this wave wins the run."""
    push_on: bool = False
    """After a clear, the player may go on."""
    level_cap: Annotated[int, Field(ge=1, le=1000)] | None = None
    """The hero's highest level."""
    siege: bool = False
    """It is fought on a map, with a lantern to guard, and a pause to build before each wave."""
    daily_mutators: Annotated[int, Field(ge=0, le=10)] | None = None
    """Makes it a Daily: the seed is the UTC date, and picks the hero and this many mutators."""


class Difficulty(Effect):
    """Modifiers over a whole run, usually of `monster_health` and `monster_attack`."""

    order: Order = 100
    """Its place in the menu."""
    unlock: Lock = None
    """Keeps it locked until it is earned."""


class Mutator(Effect):
    """A twist that a player or the Daily puts on one run."""

    siege: bool = False
    """It is offered only for a Siege."""


class Innate(Effect):
    """Effects that every hero has in every run: reactions, combo bonuses and surprises."""

    assist: bool = False
    """It counts only in a run for which the player has accepted the assist."""
    anchored: bool = False
    """It counts only in the anchored stance."""
    honours: bool = False
    """It counts only in a Siege, once for each mark reached on a board of kills."""


class Pickup(Model):
    """A small thing that is drawn to the hero. Many of a kind merge into one of their worth."""

    sprite: Picture = None
    """How it looks."""
    rich_sprite: Picture = None
    """How it looks from a worth of `rich_from`."""
    rich_from: Annotated[Positive, Cosmetic()] = 50
    """The worth at which it changes its look."""
    colour: Colour = "o"
    """The palette character of its glow."""
    range: Literal["pickup_range", "gold_range"] = "pickup_range"
    """`gold_range` multiplies the hero's pickup range for it."""
    do: Actions
    """What it does. Gains are multiplied by its worth."""


class Landmark(Entry):
    """Something to walk up to: a chest, an altar, the merchant."""

    sprite: Picture = None
    """How it looks."""
    colour: Colour = "h"
    """The palette character of its glow."""
    seconds: Period | None = None
    """It leaves after this long."""
    every: Annotated[float, Field(ge=5, le=3600)] | None = None
    """It comes once, at random, in every span of this many seconds."""
    asks: bool = False
    """The player is shown its description, and may leave it alone."""
    do: Actions
    """What it does."""
