"""What lies on the field: pickups and landmarks."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from data.schema.actions import Actions, DraftAction, ShopAction
from data.schema.fields import (
    Colour,
    Cosmetic,
    Entry,
    Factor,
    Model,
    Period,
    Picture,
    Positive,
    Separable,
    Tag,
)


class PickupDef(Model):
    """A drop that flies to a nearby hero. Many of a kind merge into one of their total worth."""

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
    reach: Factor = 1
    """Multiplies that range too."""
    seconds: Period | None = None
    """It lies where it fell and never merges, and is gone after this long."""
    requires: Tag | None = None
    """Only a hero who has this among their own tags can take it."""
    do: Actions = ()
    """What it does. Gains are multiplied by its worth."""


class LandmarkDef(Entry):
    """Something to walk up to: a chest, an altar, the merchant."""

    sprite: Picture = None
    """How it looks."""
    colour: Colour = "h"
    """The palette character of its glow."""
    seconds: Period | None = None
    """It disappears after this many seconds."""
    every: Annotated[float, Field(ge=5, le=3600)] | None = None
    """It comes once, at random, in every span of this many seconds."""
    asks: bool = False
    """The player is shown its description first, and may decline."""
    do: Annotated[Actions, Separable()]
    """What it does."""

    @cached_property
    def is_shop(self) -> bool:
        return any(isinstance(action, ShopAction) for action in self.do)

    @cached_property
    def opens_choice(self) -> bool:
        return any(isinstance(action, DraftAction | ShopAction) for action in self.do)
