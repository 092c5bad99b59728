"""What passes between the systems of a fight."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from components.areas import Area, Circle
from components.ecs.table import Floats, Ints, Mask
from data.schema.cards import SkillDef
from data.schema.conditions import Role
from data.schema.effects import Effect, Trigger, TriggerKind
from data.schema.fields import DamageType


class EffectInstance(NamedTuple):
    key: str
    effect: Effect
    level: int


class BoundTrigger(NamedTuple):
    """A trigger, with what holds it."""

    trigger: Trigger
    holding: EffectInstance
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
    skill: SkillDef
    level: int
    damage: float
    hooks: dict[TriggerKind, list[BoundTrigger]]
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
    fixed_damage: float | None = None
    """Damage that is already worked out, in place of the spell's own."""
    ignored_entity: int = 0
    """The monster that a chain or a shot starts from, and so leaves alone."""
    caster_health: float = 0.0


class MonsterHits(NamedTuple):
    """One source hitting some monsters."""

    source: Source
    whom: Ints
    """Rows; or entities, while it waits in `CombatQueues.later`."""
    damage: Floats | float
    from_x: Floats | float = 0.0
    """Knockback points away from here."""
    from_y: Floats | float = 0.0
    depth: int = 0
    true_damage: bool = False
    """The damage is a share of something, so no attack, modifier, crit or defence applies."""


class AllyHit(NamedTuple):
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


class TriggerEvent(NamedTuple):
    """Something that triggers may answer."""

    on: TriggerKind
    source: Source | None = None
    targets: Targets | None = None
    damage: float = 0.0
    """For an event about the hero."""
    depth: int = 0
    actor: int = 0
    """The monster behind a hostile event."""


@dataclass
class CombatQueues:
    """The queues of a fight. Each is drained by one system."""

    casts: deque[Cast] = field(default_factory=deque)
    hits: list[MonsterHits] = field(default_factory=list)
    deferred_hits: list[MonsterHits] = field(default_factory=list)
    """Hits for the next tick's batch, by when rows may have moved."""
    ally_hits: list[AllyHit] = field(default_factory=list)
    trigger_events: list[TriggerEvent] = field(default_factory=list)


@dataclass
class Telegraph:
    """A cast on its way. It hurts a hero whose position is in `area`, and no other."""

    cast: Cast
    area: Area | None
    """None for shots, summons and the like, where the caster is the warning."""
    start: int
    lands: int
    needs_caster: bool
    """It fizzles if its caster dies or is held."""


@dataclass
class GroundEffect:
    """The ground that a `field` skill keeps hitting."""

    cast: Cast
    area: Circle
    start: int
    until: int
    next_hit: int
    follows: bool = False
    """It moves with its caster, and ends with them."""


@dataclass
class DiminishingReturns:
    """Recent holds, on someone whom repeats affect less."""

    holds: int = 0
    free_at: int = 0
