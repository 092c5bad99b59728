"""Waves, and the stream of monsters between them."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.creatures import Mix
from data.schema.fields import (
    Amount,
    Fraction,
    Many,
    Model,
    MonsterId,
    Period,
    Positive,
    Separable,
)

Pattern = Literal[
    "point", "random", "fan", "charge", "pack", "wall", "column", "stampede", "pincer"
]


class ScriptedGroup(Model):
    """Monsters that come at a set point of a wave, on top of its budget."""

    monster: MonsterId
    """What comes."""
    count: Many
    """How many."""
    pattern: Pattern = "pack"
    """Their formation."""
    at: Fraction
    """How far through the arrivals they come."""
    surge: bool = False
    """The horde pauses once they are broken."""


class WaveDef(Model):
    """One wave of monsters, which lasts about a minute."""

    budget: Annotated[float, Field(ge=1, le=20_000)]
    """The total `cost` of its monsters. A basic one costs 1."""
    interval: Period = 2
    """Seconds between arrivals."""
    arrivals: Annotated[int, Field(ge=1, le=200)] = 20
    """How many arrivals the budget is split over."""
    surges: tuple[Fraction, ...] = ()
    """The points in the wave, from 0 to 1, at which a much larger arrival comes."""
    groups: Annotated[tuple[ScriptedGroup, ...], Field(max_length=64), Separable()] = ()
    """Its scripted groups."""
    group_size: Many | None = None
    """The largest budget of one of its other groups, if not `[rules.waves]`'s."""
    floor: Annotated[int, Field(ge=0, le=20_000)] = 0
    """On a stage, more monsters walk in while fewer than this are alive."""
    floor_rate: Positive = 10
    """The most that walk in each second."""
    floor_mix: Mix = {}
    """The weights of those that are not chaff. By default, the wave's monsters with no skills."""
    xp: Amount | None = None
    """On a stage, all the XP that its normal monsters carry."""
    gold: Amount = 100
    """On a stage, all the gold that they carry."""
    mix: Mix = {}
    """Weights of normal monsters, beside or instead of their own `spawn` weights."""
    only_mix: bool = False
    """No normal monster joins it by its own `spawn`."""
    lanes: Annotated[int, Field(ge=1, le=8)] = 8
    """In a Siege, the most lanes that it comes by."""
    scrap: Amount = 0
    """In a Siege, the scrap paid at its end."""
    patterns: Annotated[tuple[Pattern, ...], Field(min_length=1)] = ("random",)
    """The spawn patterns that its groups may use."""
    difficulty: Annotated[float, Field(ge=0.01, le=1000)] = 1
    """Multiplies its monsters' strength, on top of the mode's curve."""
    attack: Annotated[float, Field(ge=0.01, le=1000)] = 1
    """Multiplies its monsters' attack, so that an early wave can be thick and yet gentle."""
    reward: Amount = 100
    """The gold paid at its end."""
    coin_share: Fraction = 0.1
    """The share of normal monsters that drop a coin."""
    elite_cost: Annotated[float, Field(ge=1, le=1e6)] | None = None
    """What an elite takes from the elites' part of the budget. With none, no elite comes."""
    rare_cost: Annotated[float, Field(ge=1, le=1e6)] | None = None
    """The same for a rare monster. What is left of the budget is the chance of one more."""
    elite: bool = False
    """An elite wave ends with a draft."""
    boss: Literal["boss", "elite_boss"] | None = None
    """The rank of its boss."""
    boss_at: Fraction = 0.5
    """How far through the arrivals the boss comes."""


class SpawnStreamDef(Model):
    """Continuous spawning: groups that keep coming, independent of the waves."""

    interval: Period = 2
    """Seconds between groups at the start."""
    quickens: Fraction = 0.05
    """Each minute shortens the interval by this share."""
    least_interval: Period = 0.5
    """The shortest interval."""
    first_cap: Many = 10
    """Groups come only while fewer monsters than the cap are alive, beyond a stage's `floor`. It
    starts here."""
    cap_growth: Annotated[float, Field(ge=1, le=10)] = 1.4
    """Multiplies the cap each minute."""
    last_cap: Many = 3000
    """The cap stops here."""
    group_share: Fraction = 0.1
    """A group's budget, as a share of the cap."""
