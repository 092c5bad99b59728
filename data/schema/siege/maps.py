"""Siege maps: their lanes and plots, their mechanics, and their challenges."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.creatures import Mix
from data.schema.fields import (
    Amount,
    Cosmetic,
    Distance,
    Entry,
    Essential,
    Model,
    MonsterId,
    Order,
    Period,
    Picture,
    Positive,
    Ref,
    Separable,
    SpriteId,
    Tag,
    Text,
    WaveId,
    WaveNumber,
)
from data.schema.ground import BreakableDef, HazardDef
from data.schema.points import Point
from data.schema.progress.goals import Lock

Tally = Literal[
    "towers", "kinds", "spent", "wrecks", "broken", "open_waves", "fires_out", "hero_hits",
    "seconds",
]  # fmt: skip


class Lane(Model):
    """A way to the lantern. It is drawn as a road."""

    points: Annotated[tuple[Point, ...], Field(min_length=2, max_length=32)]
    """Its course, from where monsters enter to a lantern."""
    from_wave: WaveNumber = 1
    """The first wave that may come by it."""


class GateDef(Model):
    """A gate across a lane, which the player opens or shuts in the pause. While it is shut, the
    lane's monsters come by the next one."""

    lane: Annotated[int, Field(ge=1, le=8)]
    """Which of the map's `lanes` it bars, from 1."""
    place: Point
    """Where it stands."""
    shut: bool = False
    """It starts shut."""
    toll: Amount = 0
    """The scrap paid after each wave for which its lane was open."""
    sprite: Picture = None
    """How it looks while it is open."""
    shut_sprite: Picture = None
    """And while it is shut."""


class WatchfiresDef(Model):
    """Fires that light the plots around them. Each wave starts with all of them burning. A tower
    whose fires are all out cannot shoot."""

    places: Annotated[tuple[Point, ...], Field(min_length=1, max_length=8)]
    """Where they stand."""
    radius: Distance
    """The plots this near to one depend on it."""
    burns: Period
    """Seconds from a full flame to none."""
    reach: Distance = 26
    """A hero feeds one by standing this near."""
    seconds: Period = 1
    """How long feeding takes, from no flame to a full one."""
    sprite: Picture = None
    """How one looks while it is out."""
    lit_sprite: Picture = None
    """And while it burns."""


class MapBoss(Model):
    """One of a map's bosses."""

    monster: Annotated[MonsterId, Essential()]
    """Which."""
    health: Positive = 1
    """Multiplies its health."""
    titles: Annotated[bool, Cosmetic()] = True
    """Its phases' titles are shown. Turn it off if they speak of things that the map lacks."""


class ChallengeDef(Model):
    """What a clear must also do to earn the map's third star."""

    tally: Tally
    """What is counted. `towers`, `kinds` and `spent` are the most towers, kinds of tower and scrap
    in towers that any wave had. `wrecks` counts towers wrecked, `broken` breakables, `open_waves`
    waves with no gate shut, `fires_out` watchfires that died, and `hero_hits` hits on heroes.
    `seconds` is the time played."""
    least: Amount = 0
    """It must come to at least this."""
    most: Amount | None = None
    """And at most this."""

    def is_met_by(self, tally: float) -> bool:
        return self.least <= tally and not self.is_lost_at(tally)

    def is_lost_at(self, tally: float) -> bool:
        """A tally never falls."""
        return self.most is not None and tally > self.most


class RegionDef(Model):
    """A map's part of the map of the land. Its ground has the colours of the map's scene."""

    x: Annotated[float, Field(ge=30, le=410)]
    """From 0 at the left to 440."""
    y: Annotated[float, Field(ge=60, le=290)]
    """From 0 at the top to 360. Below 290 is the sea."""
    sprites: Annotated[tuple[SpriteId, ...], Field(max_length=16)] = ()
    """What is strewn over it. Name a sprite twice to see it twice as often."""
    landmark: Picture = None
    """It stands once, beside the map's marker."""


class MapDef(Entry):
    """A lantern, the lanes that lead to it, and the plots beside them."""

    order: Order = 100
    """Its place in the menu."""
    scene: Annotated[str, Ref("scene"), Cosmetic()]
    """Its look. The lantern's picture is one of the scene's props, so they should agree."""
    lantern: Point
    """Where the lantern stands. Every lane ends here, or at one of `more_lanterns`."""
    more_lanterns: Annotated[tuple[Point, ...], Field(max_length=3)] = ()
    """They share its health, so a hit on any one is a hit on all."""
    lanes: Annotated[tuple[Lane, ...], Field(min_length=1, max_length=8)]
    """The seed picks which of those that are open each wave comes by."""
    plots: Annotated[tuple[Point, ...], Field(min_length=1, max_length=32)]
    """Where towers can stand: beside the lanes, and clear of each other."""
    waves: Annotated[tuple[WaveId, ...], Field(max_length=200)] = ()
    """Its authored waves, in place of the mode's. They may name any stage's monsters."""
    bosses: Annotated[tuple[MapBoss, ...], Field(max_length=16), Separable()] = ()
    """They take the waves that have a `boss` in turn, whatever their rank. With none, the seed
    picks."""
    elites: Annotated[tuple[MonsterId, ...], Field(max_length=16)] = ()
    """Its elites, in place of the usual ones."""
    gates: Annotated[tuple[GateDef, ...], Field(max_length=8)] = ()
    """Its gates."""
    most_shut: Annotated[int, Field(ge=1, le=7)] = 1
    """Shutting more gates than this opens the one that has been shut longest."""
    watchfires: WatchfiresDef | None = None
    """Puts some of its plots in the dark."""
    hazards: Annotated[dict[Tag, HazardDef], Field(max_length=16)] = {}
    """Its dangerous ground, by name, as on a stage."""
    breakables: Annotated[dict[Tag, BreakableDef], Field(max_length=8)] = {}
    """What can be broken, by name, as on a stage. One `sends` only while a wave is arriving."""
    challenge: ChallengeDef | None = None
    """With none, it has two stars."""
    tally_name: Text = ""
    """What its challenge counts, in words of its own, such as "Tombs broken"."""
    region: Annotated[RegionDef | None, Cosmetic()] = None
    """Its place on the map of the land. With none, it is an island."""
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

    @property
    def lanterns(self) -> tuple[Point, ...]:
        return (self.lantern, *self.more_lanterns)

    @property
    def standing_gates(self) -> list[tuple[int, GateDef]]:
        """Each gate with its index, but for those on a lane that the map lacks."""
        return [one for one in enumerate(self.gates) if one[1].lane <= len(self.lanes)]
