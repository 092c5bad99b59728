"""The battlefield's background: ground, roads and props. None of it blocks movement."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import Colour, Distance, Model, Picture, SpriteId
from data.schema.presentation.art import Hex

Coordinate = Annotated[float, Field(ge=-400, le=400)]
Span = tuple[Coordinate, Coordinate]
Tones = Annotated[tuple[Hex, ...], Field(min_length=1, max_length=8)]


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
    wall: Picture = None
    """Tiled down the left edge."""
    roads: Annotated[tuple[Road, ...], Field(max_length=8)] = ()
    """Its roads."""
    props: Annotated[tuple[Prop, ...], Field(max_length=64)] = ()
    """What stands on it."""
    strewn: Annotated[tuple[ScatteredProps, ...], Field(max_length=32)] = ()
    """What is scattered over it, off the roads."""
