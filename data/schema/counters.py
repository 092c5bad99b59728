"""Numbers that a pack defines for itself, such as fury or ammunition."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import Amount, Colour, Cosmetic, Entry, Positive, Seconds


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
