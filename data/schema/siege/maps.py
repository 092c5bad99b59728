"""Siege maps: the lantern, the lanes and the plots."""

from typing import Annotated

from pydantic import Field

from data.schema.creatures import Mix
from data.schema.fields import Cosmetic, Entry, Model, Ref, WaveNumber
from data.schema.modes import Order
from data.schema.progress.goals import Lock

FieldX = Annotated[float, Field(ge=-320, le=360)]
FieldY = Annotated[float, Field(ge=-150, le=150)]


class Point(Model):
    """A place on the field."""

    x: FieldX
    """From -320 at the left to 320 at the right, past which it is out of sight."""
    y: FieldY
    """From -150 at the bottom to 150 at the top."""


class Lane(Model):
    """A way to the lantern. It is drawn as a road."""

    points: Annotated[tuple[Point, ...], Field(min_length=2, max_length=32)]
    """Its course, from where monsters enter to the lantern."""
    from_wave: WaveNumber = 1
    """The first wave that may come by it."""


class MapDef(Entry):
    """A lantern, the lanes that lead to it, and the plots beside them."""

    order: Order = 100
    """Its place in the menu."""
    scene: Annotated[str, Ref("scene"), Cosmetic()]
    """Its look. The lantern's picture is one of the scene's props, so they should agree."""
    lantern: Point
    """Where the lantern stands. Every lane ends here."""
    lanes: Annotated[tuple[Lane, ...], Field(min_length=1, max_length=8)]
    """The seed picks which of those that are open each wave comes by."""
    plots: Annotated[tuple[Point, ...], Field(min_length=1, max_length=32)]
    """Where towers can stand: beside the lanes, and clear of each other."""
    mix: Mix = {}
    """Monsters of its own, which join every wave from `mix_from`."""
    mix_from: WaveNumber = 3
    """The first wave with them."""
    strength: Annotated[float, Field(ge=0.01, le=1000)] = 1
    """Multiplies its monsters' strength."""
    luck: Annotated[float, Field(ge=0.1, le=10)] = 1
    """Each rarity of its gear is this much likelier against the one below."""
    secret: Annotated[bool, Cosmetic()] = False
    """It is listed nowhere while it is locked."""
    unlock: Lock = None
    """Keeps it locked until it is earned."""
