"""How a skill reaches what it hits. Heroes, summons and monsters share every shape."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.fields import (
    Counts,
    Distance,
    Distances,
    Durations,
    Fractions,
    Model,
    MonsterId,
    Period,
    SkillId,
    Speed,
)

ShapeKind = Literal[
    "projectile", "nova", "arc", "beam", "chain", "orbit", "field", "summon", "charge", "heal",
    "self",
]  # fmt: skip
Origin = Literal["caster", "lantern", "lights", "light_edge"]
Degrees = Annotated[float, Field(ge=0, le=360)]


Turn = Annotated[float, Field(ge=-720, le=720)]


class Aimed(Model):
    aim: Literal["target", "movement", "fixed", "random"] = "target"
    """Which way it points. `movement` is the way that the caster last moved, and `fixed` is to the
    right. Any but `target` fires with no foe in range."""
    direction: Turn = 0
    """Degrees added to that, anticlockwise."""
    turn: Turn = 0
    """Degrees added for each earlier cast. With a `burst`, it makes a spiral."""
    cone: Degrees = 0
    """With any `aim` but `target`: a hero's turns to a lit foe in range, within a wedge of this
    many degrees, and holds its fire while there is none. Anchored, it looks all round."""


class Projectile(Aimed):
    """Shots that fly toward the target."""

    kind: Literal["projectile"]
    count: Counts = (1,)
    """How many."""
    spread: Degrees = 10
    """Degrees between neighbours. 360 spaces them evenly all round."""
    speed: Annotated[float, Field(ge=10, le=600)] = 260
    """Units a second."""
    size: Annotated[float, Field(ge=1, le=40)] = 4
    """The radius of one shot."""
    pierce: Counts = (0,)
    """How many monsters it passes through."""
    splash: Distances = (0,)
    """It explodes with this radius."""
    homing: bool = False
    """It turns toward the nearest monster."""
    returns: bool = False
    """It comes back, and hits again on the way."""
    bounces: Counts = (0,)
    """How many times a hero's spent shot leaps on, to a monster that it has not hit."""
    rebounds: Counts = (0,)
    """How many times it rebounds off the edges of the field and, if a hero's, off obstacles."""
    curve: Turn = 0
    """Degrees a second by which its course bends, anticlockwise."""
    gravity: Annotated[float, Field(ge=-2000, le=2000)] = 0
    """Units a second by which it is pulled down the screen, each second."""


class Placed(Model):
    radius: Distances = (40,)
    """How far it reaches from its centre."""
    at: Literal["self", "target", "random"] = "self"
    """Its centre: the caster, the target, or any enemy in range."""
    count: Counts = (1,)
    """How many."""
    scatter: Distance = 0
    """All but the first land up to this far from the centre."""
    lob: Annotated[float, Field(ge=20, le=1000)] | None = None
    """It is thrown there in a high arc, at this speed, over whatever is in the way."""


class Nova(Placed):
    """A round blast."""

    kind: Literal["nova"]
    stagger: Annotated[float, Field(ge=0, le=10)] = 0
    """Seconds between one blast and the next."""
    leap: Literal["jump", "burrow"] | None = None
    """A monster that casts it arrives with the blast. While it burrows, nothing can hit it."""


class GroundShape(Placed):
    """An area on the ground that keeps hitting whatever stands in it."""

    kind: Literal["field"]
    seconds: Durations = (3,)
    """How long it lasts."""
    interval: Period = 0.5
    """Seconds between hits."""
    follows: bool = False
    """It moves with the caster."""
    uses: Annotated[int, Field(ge=1, le=100)] | None = None
    """Makes it a mine, which waits for a foe and is used up after this many hits."""
    sense: Distance | None = None
    """How near a foe sets a mine off, if not its radius."""
    ignores_chaff: bool = False
    """Chaff does not set the mine off."""


class Arc(Aimed):
    """A sweep in front of the caster."""

    kind: Literal["arc"]
    radius: Distances = (40,)
    """How far it reaches."""
    angle: Degrees = 120
    """How wide it is, in degrees."""


class Beam(Aimed):
    """Hits everything along a line."""

    kind: Literal["beam"]
    length: Distances = (200,)
    """How long it is."""
    width: Distances = (12,)
    """How wide it is."""
    count: Counts = (1,)
    """How many."""
    spread: Degrees = 20
    """Degrees between neighbours. 360 spaces them evenly all round."""
    seconds: Durations = (0,)
    """It lasts this long, moving with the caster, instead of hitting once."""
    interval: Period = 0.2
    """Seconds between the hits of one that lasts."""
    sweep: Turn = 0
    """Degrees through which it turns while it lasts, anticlockwise."""
    tether: bool = False
    """It stays tied to where it started, and runs from there to its caster, at most `length`."""


class Charge(Model):
    """A monster runs down a line, and hurts the hero in passing. From a hero it is a beam."""

    kind: Literal["charge"]
    length: Distances = (120,)
    """How far it runs."""
    width: Distances = (16,)
    """How wide the line is."""
    speed: Annotated[float, Field(ge=10, le=600)] = 260
    """Units a second."""
    on_crash: SkillId | None = None
    """An obstacle ends the charge of a monster that does not fly. It then casts this."""


class Chain(Model):
    """Leaps from each monster to the next."""

    kind: Literal["chain"]
    bounces: Counts = (3,)
    """How many leaps follow the first hit."""
    reach: Distance = 70
    """The longest leap."""


class Orbit(Model):
    """Shots that circle the caster."""

    kind: Literal["orbit"]
    count: Counts = (2,)
    """How many."""
    radius: Distances = (36,)
    """How far out they circle."""
    seconds: Durations = (4,)
    """How long they last."""
    speed: Speed = 220
    """Degrees a second."""
    size: Annotated[float, Field(ge=1, le=40)] = 6
    """The radius of one shot."""


class Summon(Model):
    """Summons creatures that fight for the caster."""

    kind: Literal["summon"]
    monster: MonsterId
    """What comes. On the hero's side it deals this skill's damage, with the first of its skills."""
    count: Counts = (1,)
    """How many at a time."""
    limit: Counts = (4,)
    """The most that live at once."""
    seconds: Durations = (15,)
    """How long they stay, on the hero's side."""
    replaces: bool = False
    """On the hero's side, the oldest leave to make room, instead of the limit barring new ones."""
    attack: SkillId | None = None
    """On the hero's side they use this skill instead of their own."""
    distance: Distance | None = None
    """A monster's summons appear in a ring this far from it, on ground that heroes can reach."""
    health: Annotated[float, Field(ge=0.001, le=10)] | None = None
    """A monster's summons each have this share of its maximum health, instead of their own."""


class Heal(Model):
    """Heals the caster's side. Monsters never heal healers or bosses, nor past `mend_limit`."""

    kind: Literal["heal"]
    radius: Distances = (60,)
    """How far it reaches."""
    share: Fractions = (0.2,)
    """The share of maximum health that it restores."""


class SelfShape(Model):
    """Hits nothing: the skill's `cast` triggers do the work."""

    kind: Literal["self"]


Shape = Annotated[
    Projectile
    | Nova
    | GroundShape
    | Arc
    | Beam
    | Charge
    | Chain
    | Orbit
    | Summon
    | Heal
    | SelfShape,
    Field(discriminator="kind"),
]
