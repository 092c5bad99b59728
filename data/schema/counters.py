"""Numbers that a pack defines for itself, such as fury or ammunition."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import (
    Amount,
    Colour,
    Cosmetic,
    Distance,
    Entry,
    Fraction,
    Model,
    PickupId,
    Picture,
    Positive,
    Seconds,
)
from data.schema.stats import Measure


class Guard(Model):
    """How a counter takes the damage that would reach a hero's health."""

    price: Positive = 1
    """What it loses for each point of damage."""
    spills: PickupId | None = None
    """A blow scatters this around the hero."""
    share: Fraction = 0.5
    """What those pickups are worth together, as a share of what was lost."""
    pieces: Annotated[int, Field(ge=1, le=16)] = 4
    """How many they are."""
    distance: Distance = 70
    """How far from the hero they land."""


class CounterDef(Entry):
    """A number that each hero has for the whole run. As `counter.ID` it can be gained, counted by
    `per` and `of`, tested by `when`, and paid as a skill's `cost`."""

    most: Positive = 100
    """The highest that it can be. The lowest is 0."""
    start: Amount = 0
    """What it is as the run starts."""
    decay: Annotated[float, Field(ge=-1e6, le=1e6)] = 0
    """What it loses each second. A negative number refills it."""
    decay_delay: Seconds = 0
    """It does not decay for this long after a gain, or refill for this long after a loss."""
    colour: Colour = "h"
    """The palette character of its gauge."""
    hidden: Annotated[bool, Cosmetic()] = False
    """It has no gauge. Otherwise the gauge appears once the hero has had some."""
    announced: Annotated[bool, Cosmetic()] = False
    """Its name and description are shown across the screen each time that it rises from 0."""
    exclusive: bool = False
    """Only a hero who lists it in their `counters` has it."""
    follows: Measure | None = None
    """It is kept equal to this, which gives that a gauge and lets `when` test it."""
    gold: bool = False
    """For a hero who is alone it is the run's gold itself. In a party it is their own reserve,
    which gains all the gold that is earned. It may pass `most`, which only fills its gauge."""
    guard: Guard | None = None
    """It takes damage after the energy shield, and before health."""
    orbit: Picture = None
    """A sprite that circles the hero, once for each `orbit_per` that they have, up to `most`."""
    orbit_per: Annotated[Positive, Cosmetic()] = 1
    """With `orbit`."""
