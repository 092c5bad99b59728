"""The ending: the scene that follows the last act."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import Entry, Fraction, Model, Ref, Seconds, SpriteId
from data.schema.presentation.art import Hex


class PagePoint(Model):
    """A point of the screen, which is 1280 × 720."""

    x: Annotated[float, Field(ge=0, le=1280)]
    """From the left."""
    y: Annotated[float, Field(ge=0, le=720)]
    """From the top."""


class EndingBeatDef(Entry):
    """A moment of the ending, whose `name` is its line of text. The picture changes smoothly from
    each to the next. The last stays, with its `description`, until the player goes on."""

    at: Seconds
    """When it comes."""
    sky: tuple[Hex, Hex, Hex]
    """The sky's top, middle and horizon."""
    land: tuple[Hex, Hex, Hex]
    """The light on the far, middle and near ridges."""
    thief: Fraction = 0
    """How much is left of the prologue's thief."""
    freed: Fraction = 1
    """How far the swallowed lights have got. At 1 every hold has its own again."""
    day: Fraction = 0
    """How far the sun has risen out of the black one."""


class EndingDef(Model):
    """The ending's pictures and music. `[ending_beat.ID]` has its words and its timing."""

    music: Annotated[str, Ref("music")] | None = None
    """What plays."""
    ridges: tuple[SpriteId, SpriteId, SpriteId]
    """Far, middle and near. Each is 256 wide, and stands on the bottom of the screen."""
    black_sun: SpriteId
    """It is drawn at twice its size."""
    sun: SpriteId
    """What is behind it."""
    sun_at: PagePoint
    """Where both start, and where the thief looms."""
    bird: SpriteId
    """They fly once it is day."""
    hold: SpriteId
    """A distant hold. Its lantern is at its top."""
    holds: Annotated[tuple[PagePoint, ...], Field(min_length=1, max_length=32)]
    """Where their feet are, in the order in which they are lit."""
    lantern: SpriteId
    """The hero's own."""
    hero_at: PagePoint
    """Where the hero's feet are."""
