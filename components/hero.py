"""The hero's state, and that of their summons."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.combat import Hook, Source, Spell
from components.config import Input
from data.schema.effects import Modifier, Occasion
from data.schema.stats import Stat


@dataclass
class Hero:
    id: str
    entity: int
    right: float
    """The right edge of their ground."""
    input: Input = field(default_factory=Input)
    facing_x: float = 1.0
    facing_y: float = 0.0
    moving: bool = False
    wading: bool = False
    dash_until: int = 0
    dash_ready: int = 0
    safe_until: int = 0
    """No new hit lands until then."""
    shrouded_until: int = 0
    """Nor does anything that lingers, such as burning."""
    hurt_at: int = 0
    mana: float = 0.0
    shield: float = 0.0
    blocks: int = 0
    stolen: float = 0.0
    """Life stolen and still to be paid out."""
    locked: int = 0
    """The monster that the player has locked, or 0."""
    target: int = 0
    """The monster that attacks go for, or 0."""
    nearest: int = 0
    nearby: int = 0
    """How many monsters are near."""


@dataclass
class Purse:
    level: int = 1
    xp: float = 0.0
    """Toward the next level."""
    gold: float = 0.0
    shards: int = 0
    revives: int = 0
    """Those paid in gold."""
    spot_revives: int = 0


@dataclass
class PerkHolder:
    """The cards held, by `KIND.ID`, in the order gained."""

    levels: dict[str, int] = field(default_factory=dict)
    grades: dict[str, list[int]] = field(default_factory=dict)
    """For an enhancement, the rarity of each pick, from 1."""
    picks: list[str] = field(default_factory=list)
    sets: list[str] = field(default_factory=list)
    """The sets completed."""
    evolved: dict[str, str] = field(default_factory=dict)
    """The evolution that replaced each skill."""


class Boon(NamedTuple):
    stacks: int
    start: int
    until: int


@dataclass
class Boons:
    """The hero's statuses and buffs, by `KIND.ID`."""

    active: dict[str, Boon] = field(default_factory=dict)


@dataclass
class Resolve:
    """Recent holds, on someone whom repeats affect less."""

    holds: int = 0
    free_at: int = 0


@dataclass
class Slot:
    spell: Spell
    ready_at: int = 0
    cast_at: int = 0


@dataclass
class Caster:
    """The hero's basic attack, skills and ultimate."""

    slots: list[Slot] = field(default_factory=list)


class Term(NamedTuple):
    modifier: Modifier
    value: float


@dataclass
class Sheet:
    """All that follows from what the hero holds. It is rebuilt, never patched, so that an effect
    which ends leaves nothing behind."""

    base: dict[Stat, float]
    of_skills: tuple[Modifier, ...] = ()
    """Skills' own changeable modifiers. Any skill may be cast, so all are kept weighed."""
    terms: dict[Stat, list[Term]] = field(default_factory=dict)
    changeable: list[Modifier] = field(default_factory=list)
    """The modifiers that depend on how the hero is doing."""
    weights: dict[int, float] = field(default_factory=dict)
    """How much each of those counts just now, by its `id`."""
    hooks: dict[Occasion, list[Hook]] = field(default_factory=dict)
    max_mana: float = 0.0
    held: bool = False
    """Stunned or frozen."""
    values: dict[tuple[Stat, Source | None], float] = field(default_factory=dict)
    aimed: dict[tuple[Stat, Source], bool] = field(default_factory=dict)
    """Whether the stat depends on the target."""


@dataclass
class Tries:
    """What triggers and chances remember, by name."""

    misses: dict[str, int] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    fired: dict[str, int] = field(default_factory=dict)
    ready_at: dict[str, int] = field(default_factory=dict)


@dataclass
class Minion:
    """A summon on the hero's side."""

    monster: str
    summoned_by: str
    spell: Spell | None
    until: int
    ready_at: int = 0
