"""The questions at which a run stops, and their answers."""

from collections import deque
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.acts import ActRoad
from components.siege import Boost
from data.schema.fields import Rarity
from data.schema.siege.towers import MOST_BRANCHES, Priority


class CardOffer(NamedTuple):
    key: str
    """`KIND.ID`."""
    rarity: Rarity
    upgrade: bool = False


@dataclass(frozen=True)
class DraftChoice:
    """Answered by `pick`, `reroll` or `banish`."""

    draft: str
    cards: tuple[CardOffer, ...]
    free_rerolls: int
    reroll_price: int
    banishes: int


class Drawback(NamedTuple):
    """A status that comes with a card."""

    status: str
    stacks: int
    held: int
    """The stacks of it that the hero has already."""


class Ware(NamedTuple):
    buff: str
    price: int


class RelicOffer(NamedTuple):
    relic: str
    price: int
    sold: bool = False


WhyKept = Literal["curse", "spent", "catalyst", "gift"]
"""A card is `spent` if it paid out as it was picked, and a `gift` if no draft deals it."""


class CardQuote(NamedTuple):
    """What the merchant pays for forgetting a card, or why he cannot make the hero forget it."""

    key: str
    gold: int
    why_kept: WhyKept | None = None


@dataclass(frozen=True)
class ShopChoice:
    """Answered by `buy`, `refresh`, `buy_relic`, `forget` or `leave`. A ware stays on sale after it
    is bought, and a refresh changes only the wares."""

    wares: tuple[Ware, ...]
    refresh_price: int
    relic: RelicOffer | None = None
    cards: tuple[CardQuote, ...] = ()
    forgets: int = 0
    """How many more of those may be forgotten in this visit."""


@dataclass(frozen=True)
class ReviveChoice:
    """Answered by `accept` (for gold), `gems`, `spot` or `leave`. The window leaves once `seconds`
    have passed."""

    price: int
    seconds: float
    spots_left: int = 0


@dataclass(frozen=True)
class OfferChoice:
    """A cursed chest or an altar. Answered by `accept` or `leave`."""

    landmark: str
    entity: int


@dataclass(frozen=True)
class PushOnChoice:
    """An act is won. Answered by `accept` with a road as its slot, or `leave`, to bank the win."""

    roads: tuple[ActRoad, ...] = ()
    """With none, the night goes on where it is."""
    ending: bool = False
    """It was the last act."""


class TowerPlan(NamedTuple):
    """A tower that may be built."""

    tower: str
    price: int
    reach: float


class BranchPlan(NamedTuple):
    """A branch that a tower may take."""

    branch: str
    price: int
    reach: float


class Plot(NamedTuple):
    x: float
    y: float
    tower: str | None = None
    level: int = 0
    health: float = 1.0
    """A share."""
    priority: Priority = "first"
    reach: float = 0.0
    upgraded_reach: float = 0.0
    upgrade_price: int | None = None
    """None once it can grow no more. At its last level, that of its first branch."""
    repair_price: int = 0
    refund: int = 0
    branch: str | None = None
    branches: tuple[BranchPlan, ...] = ()
    """Those that it may take now."""
    boost: Boost = Boost()
    undo_refund: int | None = None
    """The price of its latest level, if that was bought in this pause."""


class ForecastGroup(NamedTuple):
    lane: int
    monster: str
    number: int
    health: float = 0.0
    """Of each."""


@dataclass(frozen=True)
class BuildChoice:
    """The pause before a wave of a Siege. Answered by `building(...)` or `branching(...)`; by
    `upgrade`, `upgrade_fully`, `undo`, `aim` or `dismantle` with a plot; by `repair`; and at last
    by `leave`, which starts the wave once every hero has given it, or the first hero's
    `retreat`."""

    wave: int
    scrap: int
    plans: tuple[TowerPlan, ...]
    plots: tuple[Plot, ...]
    coming: tuple[ForecastGroup, ...]

    def building(self, plot: int, plan: int) -> "Answer":
        return Answer("build", plot * len(self.plans) + plan)

    def branching(self, plot: int, plan: int) -> "Answer":
        """`plan` is a place in the plot's `branches`."""
        return Answer("branch", plot * MOST_BRANCHES + plan)


Choice = DraftChoice | ShopChoice | ReviveChoice | OfferChoice | PushOnChoice | BuildChoice
Verb = Literal[
    "pick", "reroll", "banish", "buy", "refresh", "accept", "gems", "spot", "leave",
    "build", "upgrade", "upgrade_fully", "aim", "dismantle", "repair", "retreat",
    "buy_relic", "forget", "gate", "branch", "undo",
]  # fmt: skip


class Answer(NamedTuple):
    verb: Verb
    slot: int = 0
    """Which card, ware, road or plot."""


@dataclass
class PendingChoices:
    """The choice that a hero must answer now, and those that wait behind it."""

    open: Choice | None = None
    drafts: deque[str] = field(default_factory=deque)
    """By id."""
    shops: deque[int] = field(default_factory=deque)
    """By their number of wares."""
    offers: deque[OfferChoice | PushOnChoice] = field(default_factory=deque)
    added_at: int = -1
    added: int = 0
    """How many choices actions queued on the tick `added_at`."""
