"""How the Hold looks: its yard, and each building at each step. Positions are as in a scene."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import Colour, Distance, Model, Ref, SpriteId
from data.schema.presentation.scene import Coordinate, Prop, Share


class YardPoint(Model):
    """A point of the yard."""

    x: Coordinate
    """From -320 at the left to 320."""
    y: Coordinate
    """From -180 at the bottom to 180."""


class BuildingLook(Model):
    """A building as a ruin, or at one step."""

    sprite: SpriteId
    """Up to about 120 × 80. Its frames play in a loop, and its `glow` pixels shine."""
    light: Distance = 0
    """The radius of the light around its door."""
    colour: Colour = "g"
    """The palette character of that light."""
    smoke: Annotated[tuple[YardPoint, ...], Field(max_length=4)] = ()
    """The tops of its chimneys, counted from the middle of its foot."""


class YardProp(Prop):
    """Something that stands in the yard for a part of the Hold's growth. Growth is the share of all
    the buildings' steps that are restored."""

    since: Share = 0
    """It is there from this growth."""
    until: Share | None = None
    """It is gone from this growth."""
    roams: Distance = 0
    """It strolls this far to each side."""


class YardDef(Model):
    """The Hold's yard."""

    music: Annotated[str, Ref("music")] | None = None
    """What plays."""
    grounds: Annotated[tuple[Annotated[str, Ref("scene")], ...], Field(min_length=1, max_length=8)]
    """Its ground and wall, from ruined to whole. `warm` lights the yard, and `cold` the far side
    of the wall."""
    plots: Annotated[tuple[YardPoint, ...], Field(min_length=1, max_length=16)]
    """Where buildings stand. With more buildings than plots, the yard has further pages."""
    gate: YardPoint
    """The foot of the gate, which leads to a run."""
    fire: YardPoint
    """The fire, at which the tale is told."""
    seats: Annotated[tuple[YardPoint, ...], Field(max_length=64)] = ()
    """Where the player's heroes stand, and residents who have no building."""
    props: Annotated[tuple[YardProp, ...], Field(max_length=128)] = ()
    """What else stands in it."""
    plain_looks: Annotated[tuple[BuildingLook, ...], Field(min_length=1, max_length=8)]
    """The `looks` of a building that has none."""
