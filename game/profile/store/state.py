"""All that a profile holds, in ids and numbers. Ids that no loaded pack knows are kept."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from components.checkpoint import Piece
from components.config import RunConfig
from game.pace import Pace
from game.result import Result


class StoredModel(BaseModel):
    model_config = ConfigDict(extra="allow")


class GoalCounts(StoredModel):
    """Progress toward goals, by counter."""

    amounts: dict[str, float] = {}
    subjects: dict[str, set[str]] = {}


class AdPacing(StoredModel):
    watched_at: float = 0
    refused_at: float = 0
    in_a_row: int = 0
    by_day: dict[str, int] = {}


class InventoryItem(StoredModel):
    """A piece in the armoury."""

    id: str
    piece: Piece
    locked: bool = False
    """The player has marked it never to be salvaged."""
    new: bool = True
    reforged: int = 0


class MapRecord(StoredModel):
    """How a map has been held."""

    waves: int = 0
    ticks: int | None = None
    """The fastest clear."""
    champions: dict[str, int] = {}
    """The monsters above normal rank that the last clear slew, for which a sweep rolls."""


class Stamina(StoredModel):
    spent: int = 0
    since: float = 0
    """It has been returning since this time."""


class ProfileState(StoredModel):
    gold: int = 0
    gems: int = 0
    owned: set[str] = set()
    done: dict[str, float] = {}
    """Each thing that pays only once, and when it did."""
    counts: GoalCounts = GoalCounts()
    quests: list[tuple[str, int]] = []
    """Those in hand: an id, and the number of its deal."""
    quests_dealt: int = 0
    met: set[str] = set()
    picked: set[str] = set()
    worn: dict[str, str] = {}
    """By `title`, `frame` or `hero.ID`."""
    runs: int = 0
    losses: int = 0
    kills: dict[str, dict[str, int]] = {}
    """By board and period, then by hero."""
    records: dict[str, int] = {}
    standings: dict[str, int] = {}
    """The best score of each board and period that has not turned over."""
    chests: list[float] = []
    """When each opens."""
    lent: str | None = None
    """A hero that a spot has lent for one run."""
    pacing: AdPacing = AdPacing()
    items: dict[str, InventoryItem] = {}
    """By id, the oldest first."""
    equipped: dict[str, str] = {}
    """The id of the item in each slot."""
    stands: dict[str, MapRecord] = {}
    """By map."""
    stamina: Stamina = Stamina()
    sweep_seed: int | None = None
    """That of the next sweep, so that going back to a backup rolls the same loot."""


class RunEarnings(StoredModel):
    """What one run has gathered. It only grows, so what is owed is its gain since last paid."""

    counts: GoalCounts = GoalCounts()
    met: set[str] = set()
    picked: set[str] = set()
    kills: int = 0
    gold: int = 0
    """To be banked."""
    waves: int = 0
    """Those held."""
    champions: dict[str, int] = {}
    """In a Siege, the monsters above normal rank that it slew."""
    loot: list[Piece] = []
    """The pieces that it has been paid."""
    dashes: int = 0
    revives: int = 0
    cleared_ticks: int | None = None
    legendary: str | None = None
    choosing: list[float] = []
    """The seconds that each card took to choose."""
    pace: Pace = Pace()


class RunRecord(StoredModel):
    """A run in the history."""

    id: str
    started: float
    ended: float
    sitting: str
    config: RunConfig
    """As the run first began."""
    rules: int = 1
    """The version of the rules that it is played by. Release 1 did not store it."""
    result: Result
    ranked: bool
    resumed: bool = False
    chosen_seed: bool = False
    """The player could know the seed beforehand, so the run keeps no loot."""
    earned: RunEarnings = RunEarnings()
    rating: dict[str, int] = {}
    shared: set[str] = set()


class SavedRun(StoredModel):
    """A run that can be continued: its record so far, and the `Start` that resumes it."""

    record: RunRecord
    checkpoint: dict[str, Any]
    earned_then: RunEarnings
    """At the checkpoint, since it is played again from there."""
    fallen: bool = False
    """The hero is dead and no revive has been paid for, so the run cannot be continued."""
