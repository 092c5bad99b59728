"""Events, seasons and leaderboards, which follow the date in UTC."""

from contextlib import suppress
from datetime import date
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from data.schema.fields import Colour, Entry, Essential, Model, Ref
from data.schema.progress.goals import Goal, Multiple, Prize, Reward, Target


def _iso_date(written: object) -> str:
    """Takes a TOML date, or one in quotes."""
    text = written.isoformat() if isinstance(written, date) else written
    if isinstance(text, str):
        with suppress(ValueError):
            return date.fromisoformat(text.strip()).isoformat()
    raise ValueError(f'must be a day as year-month-day, such as "2026-12-18", not {text!s:.40}')


Day = Annotated[str, BeforeValidator(_iso_date)]
Days = Annotated[int, Field(ge=1, le=3660)]


class Dated(Entry):
    starts: Day
    """Its first day, as `"2026-12-18"`."""
    days: Days
    """How long it lasts. It ends early if it comes round again."""
    yearly: bool = False
    """It comes back on the same dates each year."""
    every: Days | None = None
    """Or it comes back every so many days."""
    colour: Colour = "h"
    """The palette character of its banner."""


class EventOffer(Model):
    """Something sold for a limited time."""

    item: Prize
    """What is sold, as `KIND.ID`."""
    gems: Target
    """Its price."""


class EventDef(Dated):
    """A timed event: optional runs with its mutators, and quests and offers of its own."""

    mutators: Annotated[tuple[Annotated[str, Ref("mutator")], ...], Field(max_length=8)] = ()
    """The mutators of its runs."""
    quests: Annotated[tuple[Annotated[str, Ref("quest")], ...], Field(max_length=8)] = ()
    """Each can be finished once each time that it comes."""
    offers: Annotated[tuple[Annotated[EventOffer, Essential()], ...], Field(max_length=8)] = ()
    """What it sells."""


class Step(Model):
    """One reward on a season's or a board's track."""

    at: Target
    """The count or score that reaches it."""
    reward: Reward
    """What it pays."""


Track = Annotated[tuple[Step, ...], Field(max_length=100)]


class SeasonDef(Dated):
    """A reward track that resets each time that it comes round, as do the boards."""

    goal: Goal
    """What moves a player along the track. Its `count` is not used."""
    track: Track
    """The rewards, in order."""


class BoardDef(Entry):
    """A leaderboard."""

    order: Annotated[int, Field(ge=0, le=1000)] = 100
    """Its place in the menu."""
    by: Literal["wave", "clear", "kills"]
    """The highest wave and then the time; the fastest clear; or kills, added up."""
    period: Literal["day", "week", "ever"]
    """How often it resets, in UTC. A week starts on Monday."""
    modes: Annotated[tuple[Annotated[str, Ref("mode")], ...], Essential()] = ()
    """The modes that count, if not all."""
    ranked: bool = True
    """Only ranked runs count."""
    anchored: bool | None = None
    """Only anchored runs count, or if false only the others."""
    heroes: Annotated[
        tuple[Annotated[int, Field(ge=1, le=4)], ...], Field(min_length=1, max_length=4)
    ] = (1,)
    """The sizes of party that count."""
    off_stage: Multiple = 1
    """On the player's own board of kills, multiplies those of a run with no stage."""
    marks: Track = ()
    """Scores that pay at the reset, or at once if there is none. A clear's score is in seconds."""
