"""The battlefield's background: ground, floors, roads and props. None of it blocks movement."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from data.schema.fields import Colour, Distance, Model, Picture, SpriteId
from data.schema.presentation.art import Hex

Coordinate = Annotated[float, Field(ge=-400, le=400)]
Span = tuple[Coordinate, Coordinate]
Tones = Annotated[tuple[Hex, ...], Field(min_length=1, max_length=8)]
Side = Annotated[int, Field(ge=4, le=128)]
Share = Annotated[float, Field(ge=0, le=1)]


class Bend(Model):
    """A point on a road."""

    x: Coordinate
    """From -320 at the left to 320."""
    y: Coordinate
    """From -180 at the bottom to 180."""
    width: Distance
    """How wide the road is here."""


class Road(Model):
    """A track across the ground."""

    bends: Annotated[tuple[Bend, ...], Field(min_length=2, max_length=32)]
    """Its course, from left to right."""
    paved_to: Coordinate = -400
    """Its cobbles end at this x."""


class Prop(Model):
    """Something that stands at one spot."""

    sprite: SpriteId
    """How it looks."""
    x: Coordinate
    """Where its foot is."""
    y: Coordinate
    """Where its foot is."""
    lift: Distance = 0
    """How far above the ground it stands."""
    light: Distance = 0
    """The radius of the light that it gives."""
    colour: Colour = "g"
    """The palette character of that light."""
    shines: bool = False
    """Its `glow` pixels stay bright in the dark."""


class ScatteredProps(Model):
    """Many copies of one sprite, scattered on the ground at random."""

    sprite: SpriteId
    """How each looks."""
    count: Annotated[int, Field(ge=1, le=500)]
    """How many clumps."""
    clump: Annotated[int, Field(ge=1, le=20)] = 1
    """How many in each."""
    x: Span = (-320, 320)
    """They lie between these."""
    y: Span = (-150, 150)
    """And between these."""
    opacity: Annotated[float, Field(ge=0, le=1)] = 1
    """From 0, invisible, to 1, solid."""


class Floor(Model):
    """A built floor, laid over the grass and under the roads. It has `stones`, `tiles` or both."""

    stones: Annotated[tuple[Hex, ...], Field(max_length=8)] = ()
    """Similar colours for flagstones, which are given joints, worn edges and cracks."""
    size: tuple[Side, Side] = (24, 14)
    """The width and height of a flagstone."""
    tiles: Annotated[tuple[SpriteId, ...], Field(max_length=16)] = ()
    """Sprites with no outline, laid over any stones on a grid of the first one's size. Each place
    takes one at random, so name a sprite twice to see it twice as often."""
    stagger: Share = 0.5
    """Every other row is shifted by this share of a stone or tile. At 0 they form a grid."""
    missing: Share = 0
    """The share of them that is gone, in patches, showing what lies below."""
    x: Span = (-320, 320)
    """It lies between these."""
    y: Span = (-180, 180)
    """And between these."""

    @model_validator(mode="after")
    def _check_material(self) -> Self:
        if not self.stones and not self.tiles:
            raise ValueError('a floor needs "stones" or "tiles"')
        return self


class SpriteRow(Model):
    """Sprites side by side, as a wall along an edge. They are drawn over all that is strewn."""

    sprites: Annotated[tuple[SpriteId, ...], Field(min_length=1, max_length=32)]
    """They are laid in this order, again and again. Those with no outline join with no seam."""
    x: Coordinate = -320
    """Where the first one's bottom left corner is."""
    y: Coordinate
    """Where the first one's bottom left corner is."""
    length: Distance = 640
    """No sprite starts further along than this."""
    upright: bool = False
    """The row runs up the field, instead of to the right."""
    gap: Distance = 0
    """The space between one sprite and the next."""
    shadow: Annotated[int, Field(ge=0, le=40)] = 0
    """How far its shadow falls: below it, or to the right of an upright row."""


class Weather(Model):
    """Flakes in the air, such as snow or ash."""

    colour: Colour
    """Their palette character."""
    count: Annotated[int, Field(ge=1, le=500)] = 120
    """How many are in sight."""
    x: Coordinate = 0
    """Units a second that they drift to the right."""
    y: Coordinate = -20
    """Units a second that they rise. Below 0 they fall."""
    sway: Distance = 4
    """How far they swing from side to side."""


class SceneDef(Model):
    """A battlefield's look."""

    grass: Tones
    """Similar colours for the grass, from dark to light, drawn in large patches."""
    dirt: Tones
    """The same for the roads."""
    cobbles: Tones
    """The tones of their stones."""
    warm: Hex
    """The light at the left edge."""
    cold: Hex
    """The light at the right edge."""
    mist: Hex
    """The mist that drifts in the dark."""
    weather: Weather | None = None
    """What is in its air."""
    wall: Picture = None
    """Tiled down the left edge."""
    floors: Annotated[tuple[Floor, ...], Field(max_length=16)] = ()
    """Its built floors, from the lowest."""
    rows: Annotated[tuple[SpriteRow, ...], Field(max_length=16)] = ()
    """Its walls and other rows of sprites, from the furthest back."""
    roads: Annotated[tuple[Road, ...], Field(max_length=8)] = ()
    """Its roads."""
    props: Annotated[tuple[Prop, ...], Field(max_length=64)] = ()
    """What stands on it."""
    strewn: Annotated[tuple[ScatteredProps, ...], Field(max_length=32)] = ()
    """What is scattered over it, off the roads."""
