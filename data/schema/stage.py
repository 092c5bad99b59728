"""A stage: the place that a night is fought in, with its light and its horde."""

from typing import Annotated

from pydantic import Field

from data.schema.creatures import Mix
from data.schema.effects import Effect
from data.schema.fields import (
    Amount,
    Cosmetic,
    Distance,
    Factor,
    Fraction,
    LandmarkId,
    Many,
    Model,
    MonsterId,
    Order,
    Period,
    Picture,
    Positive,
    Rank,
    Ref,
    Seconds,
    Some,
    Speed,
    StatusId,
    Tag,
    WaveId,
)
from data.schema.ground import BreakableDef, HazardDef, ObstacleDef, PlacedLandmark
from data.schema.points import FieldX, Point
from data.schema.progress.goals import Lock
from data.schema.siege.maps import MapDef
from data.schema.waves import Pattern

MonsterIds = Annotated[tuple[MonsterId, ...], Field(max_length=200)]
MusicIds = Annotated[tuple[Annotated[str, Ref("music")], ...], Field(max_length=16)]


class CircleDef(Model):
    """The lantern lights only a circle, and can be carried. The visit key lifts it and sets it
    down, and a dash drops it. Its carrier takes no flask, but pours any that they walk onto.
    Anchored, it stands by the hero."""

    low_radius: Distance
    """The ground that it lights when the oil is nearly gone."""
    full_radius: Distance
    """And when it is full."""
    right: FieldX = 0
    """How far right it can be carried. A hero who walks on leaves it there."""
    carrier_pace: Fraction = 0.75
    """Multiplies its carrier's speed."""
    carried_radius: Fraction = 0.75
    """Multiplies its radius while it is carried."""


class LightDef(Model):
    """The lantern and its oil. Oil runs from 0 to 1, and attacks aim only at what is lit."""

    lantern: Point
    """Where flasks are poured, and where monsters drink. One that can be carried starts there."""
    circle: CircleDef | None = None
    """With this, `low_front` and `full_front` do nothing."""
    pour_radius: Distance
    """How near a hero must carry a flask, or stand to lift the lantern."""
    first_oil: Fraction
    """The oil at the start."""
    full: Fraction
    """From this much oil the lantern is full: a flask poured in sets off a flare instead."""
    burn: Fraction
    """The oil used each second."""
    flask: Fraction
    """The oil in a flask."""
    most_drunk: Fraction
    """The most oil that all monsters together drink in a second."""
    low_front: FieldX
    """Where the light ends when the oil is nearly gone."""
    full_front: FieldX
    """Where it ends when the lantern is full."""
    front_speed: Speed
    """How fast the front moves."""
    glow: Distance
    """The radius that each hero lights."""
    revealed_seconds: Seconds
    """How long a monster stays lit after it attacks."""
    dark_pace: Factor
    """Multiplies the speed of monsters in the dark."""
    lit_pace: Factor
    """Multiplies the speed of normal monsters that are lit."""
    blackout_pace: Factor
    """Multiplies every monster's speed as well, while the lantern is dry."""
    flare_speed: Annotated[float, Field(ge=50, le=1000)]
    """How fast a flare crosses the field."""
    flare_status: StatusId
    """What a flare gives every monster that it does not kill."""
    flare_seconds: Seconds
    """How long that lasts."""


class BeaconsDef(Model):
    """Braziers in the dark, which a hero lights by standing near."""

    places: Annotated[tuple[Point, ...], Field(max_length=8)]
    """Where they stand."""
    reach: Distance
    """How near a hero must stand, and how near monsters put it out."""
    seconds: Period
    """How long it takes to light."""
    radius: Distance
    """The ground that it lights."""
    wear: Fraction
    """The share of its flame that each monster near it takes in a second."""
    most_wear: Fraction
    """The most that they take together."""
    call_seconds: Seconds
    """An anchored hero lights one with a key, at most this often."""


class PrizesDef(Model):
    """What appears in the dark."""

    every: Period
    """Seconds between one and the next."""
    flask_share: Fraction
    """The share of them that are flasks, evenly spread."""
    others: dict[LandmarkId, Positive]
    """The weights of the rest."""
    seconds: Period
    """How long those stay. A flask stays until it is taken."""
    most_flasks: Annotated[int, Field(ge=1, le=10)]
    """No flask comes while this many lie on the field."""
    beyond: Distance
    """They appear at least this far past the light's edge."""
    depth: Distance
    """And at most this much farther."""
    rescue_seconds: Seconds
    """In a blackout, a flask falls after this long."""
    rescue_x: FieldX
    """Where that one falls."""


class MarchDef(Model):
    """How a formation keeps together."""

    to: FieldX
    """It walks straight to the left as far as this, and then turns on the heroes."""
    pace: Factor = 1
    """Multiplies its speed until then."""


class HordeDef(Model):
    """The monsters that keep each wave's `floor` filled."""

    chaff: Mix
    """The weights of its chaff."""
    chaff_share: Fraction
    """The share of its packs that are chaff, while chaff are at most this share of the field."""
    pulse: Period
    """Seconds between its arrivals, so that it comes as a mass."""
    pack_size: Many
    """The most monsters in one pack."""
    smallest_pack: Some = 5
    """The fewest."""
    column_share: Fraction = 0.25
    """The share of its packs that come as a column."""
    marches: dict[Pattern, MarchDef] = {}
    """The patterns in which a wave's groups march."""
    pause: Seconds
    """It pauses for this long after a flare or a broken surge."""
    broken: Fraction
    """A surge is broken once no more than this share of it lives."""
    stragglers: Fraction
    """The next wave can be called once no more than this share of the authored groups lives."""
    call_gold: Amount
    """The gold paid for each second by which a wave is called early."""
    boss_floor: Fraction
    """Multiplies the floor while a boss lives."""
    parting: Speed
    """How hard a boss's arrival throws the crowd aside."""
    floor_growth: Factor
    """What each wave past the authored ones adds to the floor and its rate."""
    late_pace: Factor
    """What each of those waves adds to monsters' speed."""
    late_hits: Factor
    """What each of them adds to `hardest_hit`."""
    xp_per_budget: Amount
    """The XP of a wave that states none, for each point of its budget."""
    orbs: Many
    """A wave's XP comes in about this many pickups."""


class CeilingsDef(Model):
    """The most that a hero's triggers can give each second, however large the crowd."""

    health: Fraction
    """Healing, life steal included, as a share of maximum health."""
    shield: Fraction
    """Energy shield, as a share of maximum health."""
    blocks: Amount
    """Blocks."""
    casts: Amount
    """Skills cast for free."""
    invulnerable: Fraction
    """Seconds of invulnerability from statuses."""
    saved_seconds: Period
    """What goes unused is saved up, for this many seconds."""


class StageLookDef(Model):
    """The sprites of a stage's own things."""

    lantern: Picture = None
    """Drawn in place of the scene's brightest prop. Its `glow` pixels are the oil, which drains
    from the top, and the flame stands on it. Without one, the prop's own sprite is used."""
    flask: Picture = None
    """A flask of oil."""
    beacon: Picture = None
    """An unlit beacon."""
    lit_beacon: Picture = None
    """A burning one."""


class StageMusicDef(Model):
    """A stage's own music. The pieces of a list take turns."""

    battle: MusicIds = ()
    """In place of the pieces whose `mood` is `battle`."""
    boss: MusicIds = ()
    """In place of those whose `mood` is `boss`."""


class StageDef(Effect):
    """Where Survival, Horde or the Daily is played. Its modifiers and triggers hold for every
    hero."""

    order: Order = 100
    """Its place in the menu."""
    hidden: bool = False
    """The menu does not list it, and no road leads to it. It is not inherited."""
    unlock: Lock = None
    """Keeps players from starting on it until it is earned. Roads lead to it all the same."""
    scene: Annotated[str, Ref("scene"), Cosmetic()]
    """Its ground and props."""
    music: Annotated[StageMusicDef, Cosmetic()] = StageMusicDef()
    """What plays on it."""
    waves: Annotated[tuple[WaveId, ...], Field(max_length=200)] = ()
    """Its authored waves, in place of the mode's. A mode that can be won is won at the last."""
    monsters: MonsterIds = ()
    """Its own monsters, beside those whose `spawn` names it. One with no `spawn` comes from the
    first wave, unless it is chaff."""
    bosses: MonsterIds = ()
    """Its own bosses, which take the place of other stages' of their rank. A boss that no stage
    lists still joins them, unless it is `only_own`."""
    only_own: bool = False
    """No other monster comes. A scripted group of another is made of its own instead."""
    landmarks: Annotated[tuple[PlacedLandmark, ...], Field(max_length=8)] = ()
    """Those that stand on it. `prizes` has those that come and go."""
    obstacles: Annotated[dict[Tag, ObstacleDef], Field(max_length=16)] = {}
    """What blocks the way, by name."""
    hazards: Annotated[dict[Tag, HazardDef], Field(max_length=16)] = {}
    """Its dangerous ground, by name."""
    breakables: Annotated[dict[Tag, BreakableDef], Field(max_length=8)] = {}
    """What can be broken, by name."""
    look: Annotated[StageLookDef, Cosmetic()] = StageLookDef()
    """Its sprites."""
    right: FieldX
    """The right edge of the heroes' ground."""
    drops_to: FieldX
    """Pickups drift home, and gather loosely to the right of this."""
    landmarks_to: FieldX
    """Chests drift left as far as this."""
    grace: Seconds
    """How long a hit leaves a hero safe from the next."""
    melee_windup: Period
    """The warning that a monster's melee hit gives."""
    health: dict[Rank, Positive] = {}
    """Multiplies the health of each rank."""
    attack: dict[Rank, Positive] = {}
    """Multiplies the attack of each rank."""
    boss_wear_seconds: Period | None = None
    """The light wears a boss down: it and its summons take 1 + (its seconds on the field ÷ this)²
    times the damage."""
    hardest_hit: dict[Rank, Positive] = {}
    """The most that one hit from each rank deals, before the difficulty and the hero's defence."""
    combo_tiers: tuple[Many, ...]
    """The combos that the screen celebrates."""
    light: LightDef
    """The lantern."""
    beacons: BeaconsDef
    """The beacons."""
    prizes: PrizesDef
    """The prizes."""
    horde: HordeDef
    """The horde."""
    ceilings: CeilingsDef
    """The limits on triggers."""

    @property
    def offered_tags(self) -> tuple[str, ...]:
        """What a card's `requires` may ask of the place."""
        ground = ("obstacles", "hazards", "breakables")
        return ("lantern", *(kind for kind in ground if getattr(self, kind)))


Site = StageDef | MapDef
"""A place that may have hazards and breakables."""
