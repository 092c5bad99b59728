"""Gear and its affixes, which are worn in a Siege."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from data.schema.effects import Effect
from data.schema.fields import Essential, MonsterId

Slot = Literal["weapon", "armour", "charm"]
SLOTS: tuple[Slot, ...] = get_args(Slot)


class GearDef(Effect):
    """A kind of item. A piece of it has a rarity and affixes."""

    slot: Slot
    """Where it is worn."""
    boss: Annotated[MonsterId | None, Essential()] = None
    """Makes it a named legendary, which only this monster drops, and never at normal rank."""


class AffixDef(Effect):
    """A random bonus on a piece of gear. Its lists have one value for each rarity."""

    slots: Annotated[tuple[Slot, ...], Field(min_length=1)] = SLOTS
    """The pieces that may have it."""
    weight: Annotated[float, Field(ge=0.001, le=1000)] = 1
    """How often it is rolled, relative to the others."""
