"""What passes between the systems of a fight."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from components.store.table import Floats, Ints, Mask
from data.schema.cards import Skill
from data.schema.conditions import Role
from data.schema.effects import Effect, Occasion, Trigger
from data.schema.fields import DamageType


class Holding(NamedTuple):
    key: str
    effect: Effect
    level: int


class Hook(NamedTuple):
    """A trigger, with what holds it."""

    trigger: Trigger
    holding: Holding
    name: str


@dataclass(frozen=True, eq=False, slots=True)
class Source:
    """Where damage comes from. Each is made once, so it can be compared by identity."""

    key: str
    """`KIND.ID` of what gets the credit."""
    role: Role
    type: DamageType = "physical"
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class Spell(Source):
    """A skill, at one level and in someone's hands."""

    id: str
    skill: Skill
    level: int
    damage: float
    hooks: dict[Occasion, list[Hook]]
    """The triggers that answer its own hits, kills and casts."""
    index: int

    @property
    def hostile(self) -> bool:
        return self.role == "monster"


@dataclass
class SpellBook:
    spells: list[Spell] = field(default_factory=list)
    sources: dict[tuple[object, ...], Source] = field(default_factory=dict)


class Cast(NamedTuple):
    spell: Spell
    caster: int
    x: float
    y: float
    aim_x: float
    aim_y: float
    power: float = 1.0
    """Multiplies the spell's damage."""
    depth: int = 0
    """How many triggers in a row led to it."""
    share: float | None = None
    """Damage that is already worked out, in place of the spell's own."""
    skips: int = 0
    """The monster that a chain or a shot starts from, and so leaves alone."""
    caster_health: float = 0.0


class Hits(NamedTuple):
    """One source hitting some monsters."""

    source: Source
    whom: Ints
    """Rows; or entities, while it waits in `Fray.later`."""
    damage: Floats | float
    from_x: Floats | float = 0.0
    """Knockback points away from here."""
    from_y: Floats | float = 0.0
    depth: int = 0
    settled: bool = False
    """The damage is a share of something, so no attack, modifier, crit or defence applies."""


class Wound(NamedTuple):
    """A hit on the hero or a summon."""

    source: Source
    victim: int
    damage: float
    attacker: int = 0
    lingering: bool = False
    """It comes of an earlier hit, so it cannot be avoided and gives no grace."""


class Targets(NamedTuple):
    """A copy of some creatures as they were before a hit, for conditions to read."""

    entities: Ints
    x: Floats
    y: Floats
    health_share: Floats
    rank: Ints
    statuses: dict[str, Mask]
    damage: Floats
    crit: Mask

    def take(self, picks: Ints) -> "Targets":
        return Targets(
            self.entities[picks],
            self.x[picks],
            self.y[picks],
            self.health_share[picks],
            self.rank[picks],
            {status: has[picks] for status, has in self.statuses.items()},
            self.damage[picks],
            self.crit[picks],
        )


class Happening(NamedTuple):
    """Something that triggers may answer."""

    on: Occasion
    source: Source | None = None
    targets: Targets | None = None
    damage: float = 0.0
    """For an event about the hero."""
    depth: int = 0
    actor: int = 0
    """The monster behind a hostile event."""


@dataclass
class Fray:
    """The queues of a fight. Each is drained by one system."""

    casts: deque[Cast] = field(default_factory=deque)
    hits: list[Hits] = field(default_factory=list)
    later: list[Hits] = field(default_factory=list)
    """Hits for the next tick's batch, by when rows may have moved."""
    wounds: list[Wound] = field(default_factory=list)
    happenings: list[Happening] = field(default_factory=list)
