"""Gear, its affixes and its sets, which are worn in a Siege."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from data.schema.effects import Effect
from data.schema.fields import Essential, MonsterId, Ref

Slot = Literal["weapon", "armour", "charm"]
SLOTS: tuple[Slot, ...] = get_args(Slot)


class GearDef(Effect):
    """A kind of item. A piece of it has a rarity and affixes."""

    slot: Slot
    """Where it is worn."""
    boss: Annotated[MonsterId | None, Essential()] = None
    """Makes it a named legendary, which this monster drops, and never at normal rank."""
    legendary: bool = False
    """Makes it a named legendary, which any drop of that rarity may be."""

    @property
    def named(self) -> bool:
        return self.legendary or self.boss is not None


class GearSetDef(Effect):
    """A bonus for wearing pieces together. Two give it at level 1, and three at level 2."""

    pieces: Annotated[
        tuple[Annotated[str, Ref("gear")], ...], Field(min_length=2, max_length=8), Essential()
    ]
    """The gear that counts."""


class AffixDef(Effect):
    """A random bonus on a piece of gear. Its lists have one value for each rarity, and a
    piece's roll moves them toward their neighbours."""

    slots: Annotated[tuple[Slot, ...], Field(min_length=1)] = SLOTS
    """The pieces that may have it."""
    weight: Annotated[float, Field(ge=0.001, le=1000)] = 1
    """How often it is rolled, relative to the others."""
