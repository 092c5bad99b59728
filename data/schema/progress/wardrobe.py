"""Cosmetics: skins, titles and frames."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import Colour, Entry, Essential, Ref
from data.schema.progress.goals import Unlock


class CosmeticDef(Entry):
    unlock: Unlock = Unlock()
    """How it is unlocked. By default only a reward or an offer gives it."""


class SkinDef(CosmeticDef):
    """A hero in other colours."""

    heroes: Annotated[tuple[Annotated[str, Ref("hero")], ...], Field(min_length=1), Essential()]
    """Who can wear it."""
    swap: dict[Annotated[str, Field(min_length=1, max_length=1)], Colour]
    """Palette characters of the hero's sprite, and what each becomes. `pack show sprite.ID` prints
    them."""


class TitleDef(CosmeticDef):
    """Words under the player's portrait."""

    colour: Colour = "5"
    """The palette character of its letters."""


class FrameDef(CosmeticDef):
    """A border around the player's portrait and share cards."""

    colours: Annotated[tuple[Colour, ...], Field(min_length=3, max_length=3)]
    """Its shadow, body and highlight, as palette characters."""
