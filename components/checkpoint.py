"""Where a run begins. A checkpoint is one of these, in the game's own terms: ids, levels, gold."""

from itertools import chain, repeat
from operator import not_
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from data.schema.fields import Depth, Model, Rarity
from data.schema.siege.towers import Priority
from data.schema.stats import MOST_DRAFT_CARDS

MOST_HEROES = 4
BEST_ROLL, MIDDLE_ROLL = 100, 50
"""At the middle roll an affix has the values that its pack lists."""

Id = Annotated[str, Field(min_length=1, max_length=200)]
Ids = Annotated[tuple[Id, ...], Field(max_length=5000)]
Grants = Annotated[
    tuple[tuple[Id, Annotated[int, Field(ge=1, le=1000)]], ...], Field(max_length=1000)
]
Level = Annotated[int, Field(ge=1, le=1000)]
Whole = Annotated[int, Field(ge=0, le=10**12)]
Worth = Annotated[float, Field(ge=0, le=1e200)]
Share = Annotated[float, Field(ge=0, le=1)]
Coordinate = Annotated[float, Field(ge=-1e5, le=1e5)]
Roll = Annotated[int, Field(ge=0, le=BEST_ROLL)]
Many = Field(max_length=50_000)
OmittedIfEmpty = Field(exclude_if=not_)
"""For a field that release 1 lacks, so that its runs give the results that they did."""
SavedLandmark = tuple[Id, Coordinate, Coordinate, Whole | None]
"""As (id, x, y, when it leaves)."""


class SeenDraft(Model):
    """The cards of a draft that the player has seen."""

    draft: Id
    cards: Annotated[tuple[tuple[Id, Rarity], ...], Field(max_length=MOST_DRAFT_CARDS)]
    free_rerolls: Whole


class Piece(Model):
    """A piece of gear."""

    gear: Id
    rarity: Rarity = "common"
    affixes: Annotated[tuple[Id, ...], Field(max_length=6)] = ()
    level: Annotated[Depth, OmittedIfEmpty] = 0
    """Its item level."""
    rolls: Annotated[tuple[Roll, ...], Field(max_length=6), OmittedIfEmpty] = ()
    """One for each affix. An affix that has none is at the middle of its range."""

    @property
    def rolled_affixes(self) -> list[tuple[str, int]]:
        """Each affix, with its roll."""
        return list(zip(self.affixes, chain(self.rolls, repeat(MIDDLE_ROLL)), strict=False))


class SiegeCheckpoint(Model):
    """What a Siege brings into a wave, or into the pause before it."""

    planning: bool = False
    scrap: Worth = 0
    lantern: Share = 1
    towers: Annotated[tuple[tuple[Id, Whole, Level, Share, Priority, Whole], ...], Many] = ()
    """As (id, plot, level, share of health, priority, scrap spent)."""
    branches: Annotated[tuple[tuple[Whole, Id], ...], Many] = ()
    """As (plot, id)."""
    owners: Annotated[tuple[tuple[Whole, Whole], ...], Many] = ()
    """As (plot, seat), for the towers that are not the first hero's."""
    loot: Annotated[tuple[Piece, ...], Many] = ()


class StageCheckpoint(Model):
    """What a stage brings into a wave."""

    oil: Share
    lantern: tuple[Coordinate, Coordinate] | None = None
    """Where it stands, if it can be carried."""
    carrier: Whole | None = None
    """The seat of the hero who carries it."""
    flasks: Annotated[tuple[tuple[Coordinate, Coordinate], ...], Many] = ()
    """A carried one is saved at its hero's feet."""
    beacons: Annotated[tuple[Share, ...], Many] = ()
    """The flame of each."""
    spent_beacons: Annotated[tuple[bool, ...], Many] = ()
    """Whether each is gone for good."""
    prizes: Annotated[tuple[SavedLandmark, ...], Many] = ()
    next_prize_at: Whole = 0
    flask_credit: Worth = 0
    xp_owed: Worth = 0
    gold_owed: Worth = 0


class HeroCheckpoint(Model):
    """What one hero brings into a wave. Times are in ticks."""

    place: tuple[Coordinate, Coordinate] = (0, 0)
    health: Share = 1
    shield: Worth = 0
    blocks: Whole = 0
    picks: Ids = ()
    overlevels: dict[Id, Whole] = {}
    boons: Annotated[tuple[tuple[Id, Level, Whole], ...], Many] = ()
    """Statuses and buffs, as (`KIND.ID`, stacks, when it ends)."""
    fired: dict[Id, Whole] = {}
    """How often each trigger with a limit has fired."""
    counters: dict[Id, Worth] = {}
    relics: Ids = ()
    relic_offered: Id | None = None
    relics_seen: Ids = ()
    out_of_bag: Ids = ()
    banished: Ids = ()
    forgotten: Ids = ()
    banishes: Whole = 0
    paid_rerolls: Whole = 0
    since_epic: Whole = 0
    drafts: Ids = ()
    """Those that wait."""
    hands: Annotated[tuple[SeenDraft, ...], Many] = ()
    """Those seen since the wave began. They are dealt again, so that quitting gains nothing."""
    damage_dealt: dict[Id, Worth] = {}
    damage_taken: dict[Id, Worth] = {}
    deeds: tuple[Whole, Whole, Whole, Whole] = (0, 0, 0, 0)
    """As (kills, reactions, raises, falls)."""


class PartyMemberCheckpoint(HeroCheckpoint):
    build: Grants = ()


class Checkpoint(HeroCheckpoint):
    """All else that a run brings into a wave. Its hero's fields are the first hero's."""

    format: Literal[1] = 1
    tick: Whole = 0
    cleared_at: Whole | None = None
    party: Annotated[tuple[PartyMemberCheckpoint, ...], Field(max_length=MOST_HEROES - 1)] = ()
    """The other heroes."""
    xp: Worth = 0
    shards: Whole = 0
    revives: Whole = 0
    spot_revives: Whole = 0
    """Those paid for with an advert."""
    monsters: Annotated[
        tuple[tuple[Id, Id | None, Coordinate, Coordinate, Share, bool], ...], Many
    ] = ()
    """As (id, variant, x, y, share of health, whether it was summoned)."""
    pickups: Annotated[tuple[tuple[Id, Coordinate, Coordinate, Worth], ...], Many] = ()
    landmarks: Annotated[tuple[SavedLandmark, ...], Many] = ()
    visits: dict[Id, Whole] = {}
    """When each landmark that comes by itself next does."""
    streamed: Whole = 0
    adaptive: Annotated[float, Field(ge=0.001, le=1e6)] = 1
    kills: Whole = 0
    peak_monsters: Whole = 0
    best_combo: Whole = 0
    gold_earned: Worth = 0
    gold_spent: Worth = 0
    siege: SiegeCheckpoint | None = None
    stage: StageCheckpoint | None = None
    roads: Annotated[tuple[tuple[Id, Id | None], ...], Field(max_length=8)] = ()
    """Those taken, as (stage, omen)."""
    breakables: Annotated[tuple[tuple[Id, Whole, Coordinate, Coordinate, Whole], ...], Many] = ()
    """As (id, which of its kind, x, y, hits left)."""
    shut_gates: Annotated[tuple[Whole, ...], Field(max_length=8)] | None = None
    tally: Worth = 0
    """Toward the challenge of a Siege's map."""
    extras: dict[Id, JsonValue] = {}
    """What features from other packages have saved."""


class Start(Model):
    wave: Annotated[int, Field(ge=1, le=10_000)] = 1
    level: Level = 1
    gold: Whole = 0
    build: Grants | None = None
    """Cards and relics as (`KIND.ID`, level), in place of the hero's starting skills. An
    enhancement stands once for each pick, at its rarity."""
    carried: Checkpoint | None = None
    """Makes it a checkpoint."""
