"""Versus: what rivals send each other, and how they earn it."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.fields import (
    Amount,
    Entry,
    Essential,
    Factor,
    Fraction,
    Many,
    Model,
    MonsterId,
    Order,
    Period,
    Positive,
    Rank,
    Seconds,
    Some,
)
from data.schema.waves import Pattern

MOST_PLAYERS = 8
MOST_SENDS = 6
"""A player is offered this many: the first by `order`."""


class SentGroup(Model):
    """Monsters of one kind that a send brings."""

    monster: Annotated[MonsterId, Essential()]
    """What comes."""
    count: Some
    """How many, at the start of a match."""
    growth: Factor = 0
    """Each minute of the match adds this share of `count`."""
    pattern: Pattern = "pack"
    """Their formation."""


class SendDef(Entry):
    """Monsters that a player of versus can send to a rival, for menace. They come as strong as
    those of the rival's own wave."""

    groups: Annotated[tuple[SentGroup, ...], Field(min_length=1, max_length=8)]
    """What it brings."""
    price: Positive
    """In menace."""
    gold: Amount = 0
    """Paid to the sender."""
    cooldown: Period = 8
    """Seconds until it can be sent again."""
    order: Order = 100
    """Its place on the bar. Only the first six are offered."""
    best_against: Literal["anyone", "low_oil", "low_health", "boss", "crowd"] = "anyone"
    """When bots prefer it: while their rival is short of oil or health, or has a boss or a crowd
    to fight."""


class VersusRules(Model):
    """How menace is earned in versus, and how a match is brought to its end."""

    most_menace: Positive = 100
    """The most menace that a player can hold."""
    flare_menace: Amount = 0
    """Earned by a flare."""
    combo_kills: Many = 50
    """Each time that a combo grows by this many kills, it earns `combo_menace`."""
    combo_menace: Amount = 0
    """See `combo_kills`."""
    kill_menace: dict[Rank, Amount] = {}
    """Earned by a kill, by the monster's rank."""
    warning: Seconds = 3
    """How long a send is announced before it comes."""
    choice_seconds: Annotated[float, Field(ge=1, le=30)] = 12
    """The time for a draft or an offer. After it, the first card is taken and an offer is left."""
    shop_seconds: Annotated[float, Field(ge=1, le=30)] = 20
    """The time for a visit to the merchant."""
    overtime: Seconds = 3600
    """From this many seconds on, monsters grow with the clock, whatever the wave."""
    overtime_step: Period = 10
    """The seconds between steps of that growth."""
    overtime_strength: Fraction = 0
    """Each step multiplies the strength of new monsters by 1 + this."""
    overtime_pace: Fraction = 0
    """Each step adds this to the speed of all monsters."""
