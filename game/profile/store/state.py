"""The models that a profile stores as JSON. Their field names are a stored format."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from components.checkpoint import Piece
from components.config import RunConfig
from game.pace import Pace
from game.result import Result


class StoredModel(BaseModel):
    """Keeps unknown fields, so that saving loses nothing that a later release wrote."""

    model_config = ConfigDict(extra="allow")


class GoalCounts(StoredModel):
    """Progress toward goals, by counter."""

    amounts: dict[str, float] = {}
    subjects: dict[str, set[str]] = {}


class AdPacing(StoredModel):
    """When adverts were last watched and refused, and how many were watched."""

    watched_at: float = 0
    refused_at: float = 0
    in_a_row: int = 0
    by_day: dict[str, int] = {}


class ReforgeOffer(StoredModel):
    """A reforging that is paid for, and waits for the player to choose."""

    replaces: str
    affix: str
    roll: int


class InventoryItem(StoredModel):
    """A piece in the armoury."""

    id: str
    piece: Piece
    locked: bool = False
    """The player has marked it never to be salvaged."""
    new: bool = True
    reforged: int = 0
    """How many times it has been reforged."""
    offer: ReforgeOffer | None = None


class MapRecord(StoredModel):
    """The player's best on one Siege map."""

    waves: int = 0
    ticks: int | None = None
    """The fastest clear."""
    champions: dict[str, int] = {}
    """How many of each elite and boss the last clear killed. A sweep rolls for these."""
    stars: dict[str, set[str]] = {}
    """By the difficulty that they were earned on."""
    depth: int = 0
    """The deepest depth that has been cleared."""
    richest: tuple[str, int] | None = None
    """The difficulty and depth of the clear whose drops were best. A sweep rolls as it did."""


class Stamina(StoredModel):
    spent: int = 0
    since: float = 0
    """When the next point began to return."""


class Plan(StoredModel):
    """A build that the player means to draft."""

    name: str = ""
    """What its author called it, if anything."""
    build: str | None = None
    """The id of the named build that it is a copy of."""
    cards: list[str] = []
    """The keys of its cards, relics and wares."""


class ProfileState(StoredModel):
    """All of a profile apart from its runs. Ids that no loaded pack knows are kept."""

    gold: int = 0
    gems: int = 0
    owned: set[str] = set()
    """The keys of the entries that have been unlocked."""
    done: dict[str, float] = {}
    """When each thing that pays only once was paid, by its receipt."""
    counts: GoalCounts = GoalCounts()
    quests: list[tuple[str, int]] = []
    """The current quests, as (id, the value of `quests_dealt` when it was dealt)."""
    quests_dealt: int = 0
    met: set[str] = set()
    """The keys of the codex entries that have been seen."""
    picked: set[str] = set()
    """The keys of the cards that have ever been picked."""
    worn: dict[str, str] = {}
    """The cosmetic in each slot: `title`, `frame` or `hero.ID`."""
    weapons: dict[str, str] = {}
    """The weapon last chosen for each hero."""
    pacts: dict[str, int] = {}
    """The rank last chosen for each pact."""
    marks: dict[str, dict[str, int]] = {}
    """The best heat at which each hero has won each stage."""
    plan: Plan = Plan()
    runs: int = 0
    losses: int = 0
    """Runs lost since the last win."""
    kills: dict[str, dict[str, int]] = {}
    """By board and period, then by hero."""
    records: dict[str, int] = {}
    """Personal bests, by mode, map and name."""
    standings: dict[str, int] = {}
    """The best score in each board period whose marks are not yet paid."""
    chests: list[float] = []
    """When each chest of gems opens."""
    lent: str | None = None
    """A hero that an advert has lent for one run."""
    pacing: AdPacing = AdPacing()
    items: dict[str, InventoryItem] = {}
    """By id, the oldest first."""
    equipped: dict[str, str] = {}
    """The id of the item in each slot."""
    outfits: dict[int, dict[str, str]] = {}
    """Saved copies of `equipped`, by their place in the list."""
    pieces_since_legendary: int = 0
    siege_seeds: list[int] = []
    """Those of the last Sieges that were finished, which keep no loot a second time."""
    stands: dict[str, MapRecord] = {}
    """The record on each Siege map."""
    stamina: Stamina = Stamina()
    sweep_seed: int | None = None
    """The last sweep's seed. It is stored so that restoring a backup rolls the same loot."""
    chapters_read: set[str] = set()
    """The ids of the tale's chapters that have been read."""
    learnt: set[str] = set()
    """The ids of the lessons that are no longer shown."""
    restored: dict[str, int] = {}
    """How many steps of each building are restored."""
    rescaled: bool = False
    """The progress that release 1 stored, if any, is on the scale of today's goals."""


class RunEarnings(StoredModel):
    """What one run has earned. It only grows, so what is owed is its gain since the last
    payment."""

    counts: GoalCounts = GoalCounts()
    met: set[str] = set()
    picked: set[str] = set()
    learnt: set[str] = set()
    kills: int = 0
    gold: int = 0
    """The gold to bank."""
    waves: int = 0
    """The waves held."""
    champions: dict[str, int] = {}
    """How many of each elite and boss it killed."""
    loot: list[Piece] = []
    """The pieces that it has been paid."""
    stages_won: set[str] = set()
    blackouts: int = 0
    dashes: int = 0
    revives: int = 0
    cleared_ticks: int | None = None
    legendary: str | None = None
    """The key of the last legendary card picked."""
    choosing: list[float] = []
    """The seconds that each card took to choose."""
    pace: Pace = Pace()


class RoomPlace(StoredModel):
    """What is kept of a run that was played in a room, for a player who rejoins it."""

    quests: set[str] = set()
    """The counters of the quests that they had when it began."""


class RunRecord(StoredModel):
    """A run in the history."""

    id: str
    started: float
    ended: float
    sitting: str
    """The id of the launch in which it began."""
    config: RunConfig
    """The config that it began with, even after Continue."""
    rules: int = 1
    """The version of the rules that it is played by. Release 1 did not store it."""
    result: Result
    ranked: bool
    resumed: bool = False
    chosen_seed: bool = False
    """The player chose the seed or has finished it before, so the run keeps no loot."""
    split: str | None = None
    """The id of the server's split that it is played in. Its packs are then never installed."""
    earned: RunEarnings = RunEarnings()
    rating: dict[str, int] = {}
    shared: set[str] = set()
    """The kinds of highlight that have been shared from it."""
    room: RoomPlace | None = None
    """With one, the result's hero, build and damage are those of the player's own seat."""

    @property
    def own_heroes(self) -> tuple[str, ...]:
        """Those who earn for this profile: the whole party, or in a room the player's own."""
        return (self.result.hero,) if self.room else tuple(dict.fromkeys(self.config.heroes))


class SavedRun(StoredModel):
    """A run that can be continued: its record so far, and the `Start` that resumes it."""

    record: RunRecord
    checkpoint: dict[str, Any]
    earned_then: RunEarnings
    """The earnings at the checkpoint, since play resumes from there."""
    fallen: bool = False
    """The hero is dead and no revive has been paid for, so the run cannot be continued."""
