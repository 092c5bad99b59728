"""How a skill is drawn."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.fields import Colour, Model, Picture

MOST_LAYERS, MOST_IN_A_LAYER = 8, 48

Moment = Literal["area", "cast", "hit", "trail", "windup", "lasting"]
TurnRate = Annotated[float, Field(ge=-2000, le=2000)]
Share = Annotated[float, Field(ge=0, le=1)]


class LookLayer(Model):
    """Copies of one sprite that a skill plays: when, where, and how they move."""

    sprite: Picture = None
    """It points right. Its frames play once in `seconds`, unless it has an `fps`. With none, the
    layer draws nothing."""
    on: Moment = "area"
    """When it plays. `area` is on what the skill strikes: a blast, sweep, beam, leap of a chain or
    pulse of a field, or else around the caster. `cast` is at the caster, `hit` on each monster hit
    and `trail` behind each shot. `windup` repeats on the area until the skill lands, and `lasting`
    for as long as a field or a beam stays."""
    place: Literal["centre", "fill", "edge", "line", "tip"] = "centre"
    """Where in the area. `edge` is its rim, or a beam's two sides. `line` runs down a beam or a
    chain, or out from the centre in `arms` rays. `tip` is the far end of a beam or a sweep."""
    spacing: Annotated[float, Field(ge=3, le=400)] = 16
    """Units between copies, so that a larger area has more, up to 48."""
    count: Annotated[int, Field(ge=1, le=MOST_IN_A_LAYER)] | None = None
    """How many copies, whatever the area's size."""
    arms: Annotated[int, Field(ge=1, le=16)] = 1
    """How many rays `line` has in a circle or a sweep."""
    twist: Annotated[float, Field(ge=-720, le=720)] = 0
    """Degrees by which those rays bend, which makes a spiral."""
    reach: Annotated[float, Field(ge=0.05, le=3)] = 1
    """The share of the area that it uses. Around a caster, a monster or a shot, 1 is 16 units."""
    lift: Annotated[float, Field(ge=-100, le=100)] = 0
    """Units by which it is drawn above its place."""
    motion: Literal["still", "out", "in", "toss", "fall", "rise"] = "still"
    """`out` flies from the area's origin to its place, `toss` does so in an arc, and `in` flies
    back. `fall` comes from the sky."""
    orbit: TurnRate = 0
    """Degrees a second at which the copies circle the area's origin, anticlockwise."""
    facing: Literal["upright", "standing", "outward", "ahead", "random"] = "upright"
    """`standing` is upright, with its foot on its place. `ahead` is the way that it moves."""
    spin: TurnRate = 0
    """Degrees a second at which each copy turns, anticlockwise."""
    seconds: Annotated[float, Field(ge=0.05, le=10)] = 0.35
    """How long each copy lasts."""
    delay: Annotated[float, Field(ge=0, le=5)] = 0
    """Seconds before the first copy."""
    stagger: Annotated[float, Field(ge=0, le=5)] = 0
    """Seconds from the first copy to the last: outward, or along an edge."""
    fps: Annotated[float, Field(ge=0.1, le=60)] | None = None
    """Loops its frames at this speed."""
    scale: Annotated[float, Field(ge=0.1, le=8)] = 1
    """Multiplies its size."""
    fit: bool = False
    """It is stretched to cover the area. A sweep counts as its whole circle."""
    grow: Annotated[float, Field(ge=0, le=8)] = 1
    """Its size at the end, relative to the start."""
    colour: Colour | None = None
    """Repaints the sprite in shades of this palette character. White stays white."""
    opacity: Share = 1
    """How solid it is."""
    fade: Share | None = None
    """The share of its time over which it fades out: 0.3, or 0 for a still one that repeats."""
    ground: bool = False
    """It lies on the ground, under every creature."""


class Look(Model):
    """How a skill is drawn."""

    sprite: Picture = None
    """Its shot, or what falls on a blast or stands in a field. It points right."""
    colour: Colour | None = None
    """A palette character, if not the colour of its damage type."""
    style: Literal[
        "plain",
        "burst",
        "ring",
        "spikes",
        "rain",
        "pillar",
        "smoke",
        "swirl",
        "bolt",
        "water",
        "none",
    ] = "plain"
    """How its area is drawn. A monster's harmless field of `water` has no red rim."""
    layers: Annotated[tuple[LookLayer, ...], Field(max_length=MOST_LAYERS)] = ()
    """Animated sprites on top of that: bursts, rings, trails, sparks and marks on the ground."""
