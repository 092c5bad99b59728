"""What stands and lies on a stage: obstacles, hazards, breakables and placed landmarks."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from data.schema.actions import Actions
from data.schema.creatures import StatusDef
from data.schema.fields import (
    Amount,
    Colour,
    Cosmetic,
    DamageType,
    Essential,
    Factor,
    LandmarkId,
    Model,
    MonsterId,
    Period,
    Picture,
    Seconds,
    Some,
    SpriteId,
    StatusId,
    WaveNumber,
)
from data.schema.points import FieldX, FieldY, Point

Places = Annotated[tuple[Point, ...], Field(max_length=32)]
Course = Annotated[tuple[Point, ...], Field(min_length=2, max_length=16)]
Notice = Annotated[float, Field(ge=0.3, le=30)]
Drift = Annotated[float, Field(ge=-300, le=300)]


class Footprint(Model):
    places: Places = ()
    """The centres of circles."""
    lines: Annotated[tuple[Course, ...], Field(max_length=8)] = ()
    """Thick lines with round ends, each as the list of points that it runs through."""
    radius: Annotated[float, Field(ge=3, le=400)] = 6
    """The radius of each circle, and half the thickness of each line."""


class ObstacleDef(Footprint):
    """Ground that only fliers cross. Leave 20 units for a way between two of them."""

    sprite: Annotated[SpriteId, Cosmetic()]
    """It stands on each circle, and is repeated along each line. Draw it about twice the radius
    wide."""
    stops_shots: bool = False
    """Both sides' shots end at it. Blasts, lobs and what circles its caster pass."""
    stops_beams: bool = False
    """Both sides' beams end at it, and so do their warnings."""
    casts_shadow: bool = False
    """It throws a shadow away from the lantern, which only a hero's glow or a beacon lights."""


class Harm(Model):
    affects: Literal["both", "heroes", "monsters"] = "both"
    """Whose side it acts on. Summons are on the heroes'."""
    damage: Amount = 0
    """The damage of each hit, before a hero's defence. On monsters it grows with the waves, as
    their health does, and ignores defence."""
    monster_damage: Amount | None = None
    """The damage to monsters, if it differs."""
    type: DamageType = "physical"
    """The type of that damage."""
    apply: StatusId | None = None
    """A status that each hit gives."""
    seconds: Seconds | None = None
    """For how long, if not the status's own time."""
    colour: Colour = "g"
    """The palette character that it is drawn in."""


class ExtraStatus(Model):
    """A status that a hazard gives, beside its first."""

    apply: Annotated[StatusId, Essential()]
    """The status."""
    seconds: Seconds | None = None
    """For how long, if not the status's own time."""


class NativesDef(Model):
    """The monsters that are at home in a hazard. It does not hit them."""

    monsters: Annotated[tuple[MonsterId, ...], Field(max_length=64)]
    """Which."""
    apply: StatusId | None = None
    """A status that it gives them instead, for the status's own time."""


class RhythmDef(Model):
    """Turns a hazard on and off, counting from the start of each wave."""

    every: Annotated[float, Field(ge=1, le=3600)]
    """Seconds from one warning to the next."""
    lasts: Period
    """Seconds for which it is on, after each warning."""
    delay: Seconds = 0
    """Seconds before the first warning."""


class PushDef(Model):
    """A wind or a current, in units a second."""

    x: Drift = 0
    """To the right."""
    y: Drift = 0
    """Upward."""


class BossCallDef(Model):
    """The part of a boss's fight in which a hazard comes."""

    monster: Annotated[MonsterId, Essential()]
    """The boss."""
    phases: Annotated[tuple[Annotated[int, Field(ge=1, le=8)], ...], Field(max_length=8)] = ()
    """Its phases, from 1. With none, it is the whole fight."""


class HazardDef(Harm, Footprint):
    """Ground that hurts, gives a status, pushes or is slippery."""

    interval: Annotated[float, Field(ge=0.1, le=60)] = 0.5
    """Seconds between its hits."""
    also: Annotated[tuple[ExtraStatus, ...], Field(max_length=4)] = ()
    """More statuses that each hit gives."""
    natives: NativesDef | None = None
    """The monsters that it spares."""
    push: PushDef | None = None
    """Moves monsters, and heroes who are not anchored. A monster resists it as it does
    knockback."""
    slide: Annotated[float, Field(ge=0, le=5)] = 0
    """About how many seconds heroes and monsters on it take to stop or turn."""
    bends_light: Annotated[float, Field(ge=-300, le=300)] = 0
    """While it is on, the light's edge moves by this much within its band of y. Below 0 is toward
    the lantern."""
    tower_pace: Factor = 1
    """On a Siege's map, multiplies how fast the towers in it shoot. At 0 they stop."""
    grounded: bool = True
    """It misses whatever flies."""
    rhythm: RhythmDef | None = None
    """Without one, it is on for the whole of its waves."""
    from_wave: WaveNumber = 1
    """The first wave that has it."""
    to_wave: WaveNumber | None = None
    """The last."""
    every_waves: Some = 1
    """At 2, it comes in every other wave."""
    boss: Annotated[BossCallDef | None, Essential()] = None
    """It comes only while this boss lives, and its rhythm counts from when the boss calls it."""
    warning: Notice = 1.5
    """Seconds for which it is announced, each time that it comes on."""
    sprite: Picture = None
    """Scattered over it while it is on."""
    style: Annotated[
        Literal["pool", "water", "ice", "wind", "molten", "smoke", "light", "none"], Cosmetic()
    ] = "pool"
    """How its ground is drawn. A pool's dry bed shows while it is off. `wind` streams the way
    of its `push`. `molten` is a stone channel, poured from the first point of each line. All
    `water` runs together, flows in during its warning, and leaves mud."""

    @property
    def hits(self) -> bool:
        return bool(self.damage or self.monster_damage or self.apply or self.also or self.natives)

    def hurts_heroes(self, statuses: Mapping[str, StatusDef]) -> bool:
        """Whether it deals them damage, or gives a status that does or that holds them."""
        names = (self.apply, *(extra.apply for extra in self.also))
        given = [statuses[name] for name in names if name]
        harms = self.damage or any(status.damage or status.holds for status in given)
        return bool(harms) and self.affects != "monsters"


class BlastDef(Harm):
    """An explosion. It hits the breakables that it covers, and sets off any that explode."""

    radius: Annotated[float, Field(ge=1, le=400)]
    """How far it reaches."""
    warning: Notice = 0.8
    """Seconds from the break to the blast."""
    knockback: Annotated[float, Field(ge=-1000, le=1000)] = 0
    """The speed at which it throws monsters back."""


class ScatterDef(Model):
    """Places that the seed picks, clear of obstacles and of each other."""

    count: Annotated[int, Field(ge=1, le=32)]
    """How many."""
    x: tuple[FieldX, FieldX] = (-220, 290)
    """They lie between these."""
    y: tuple[FieldY, FieldY] = (-130, 125)
    """And between these."""


class SendsDef(Model):
    """Monsters that come out of a breakable."""

    monster: Annotated[MonsterId, Essential()]
    """What comes."""
    count: Some = 1
    """How many at a time."""
    every: Annotated[float, Field(ge=1, le=3600)]
    """Seconds between one group and the next."""
    colour: Colour = "v"
    """Just before they come, the breakable shakes and glows in this palette character."""


class Placement(Model):
    from_wave: WaveNumber = 1
    """The wave at whose start it appears."""
    returns: bool = False
    """If it is gone, it comes back at the start of each wave."""


class BreakableDef(Placement):
    """Something that the heroes' shots and blasts break. It blocks nobody, and is no monster."""

    sprite: Annotated[SpriteId, Cosmetic()]
    """How it looks."""
    damaged: Annotated[tuple[SpriteId, ...], Field(max_length=8), Cosmetic()] = ()
    """How it looks as it loses its hits, from a little damaged to nearly broken."""
    places: Places = ()
    """Where they stand."""
    scatter: ScatterDef | None = None
    """More of them, in other places in each run."""
    size: Annotated[float, Field(ge=4, le=40)] = 7
    """The radius of its body."""
    hits: Annotated[int, Field(ge=1, le=1000)] = 1
    """How many hits break it, however hard. At most five a second count."""
    aimed_at: bool = True
    """While it is lit, a basic attack with no monster in reach is aimed at it."""
    hit_within: Annotated[float, Field(ge=20, le=400)] | None = None
    """Only a hero who stands this near can hit it, so that no stray shot gives a secret away."""
    kindled_within: Annotated[float, Field(ge=4, le=400)] | None = None
    """No attack harms it. A burning lantern that is brought this near hits it instead."""
    do: Actions = ()
    """What it does as it breaks, for the hero who broke it. Drops and casts start where it
    stood."""
    blast: BlastDef | None = None
    """It explodes."""
    sends: SendsDef | None = None
    """It sends monsters until it is broken."""


class PlacedLandmark(Placement):
    """A landmark that waits at one spot until it is visited."""

    landmark: Annotated[LandmarkId, Essential()]
    """Which."""
    x: FieldX
    """Where it stands."""
    y: FieldY
    """Where it stands."""
