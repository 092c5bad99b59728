"""What passes between the systems of a fight."""

from collections import deque
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.areas import Area, Circle, Line
from components.ecs.status_masks import StatusMasks
from components.ecs.table import Floats, Ints, Mask
from components.hero import Hero
from data.schema.cards import SkillDef
from data.schema.conditions import Role
from data.schema.effects import Effect, Trigger, TriggerKind
from data.schema.fields import DamageType


class EffectInstance(NamedTuple):
    """A card, status or other entry with modifiers and triggers, at a level."""

    key: str
    effect: Effect
    level: int


class BoundTrigger(NamedTuple):
    """A trigger, with the entry that it belongs to."""

    trigger: Trigger
    instance: EffectInstance
    name: str
    """Its key in `TriggerState`."""


@dataclass(frozen=True, eq=False, slots=True)
class Source:
    """Where damage comes from. Each is made once, so it can be compared by identity."""

    key: str
    """`KIND.ID` of what gets the credit."""
    role: Role
    owner: Hero | None
    """The hero whose stats and triggers count for it. A monster's has none."""
    type: DamageType = "physical"
    tags: tuple[str, ...] = ()
    status: str | None = None
    """The status, if it is one."""


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class Spell(Source):
    """A skill at one level, with its owner."""

    id: str
    skill: SkillDef
    level: int
    damage: float
    triggers: dict[TriggerKind, list[BoundTrigger]]
    """Those that fire for this spell alone."""
    index: int
    """Its place in `SpellBook.spells`."""

    @property
    def hostile(self) -> bool:
        return self.role == "monster"


@dataclass
class SpellBook:
    """Every source that the run has made, so that columns can refer to one by its index."""

    spells: list[Spell] = field(default_factory=list)
    sources: dict[tuple[object, ...], Source] = field(default_factory=dict)
    status_sources: dict[str, list[Source]] = field(default_factory=dict)
    """For each status, those who have given it to monsters."""
    uses: dict[tuple[str, int], int] = field(default_factory=dict)
    """How often each spell's `turn` and its `then` have been used, by that word and its index."""

    def count_use(self, word: Literal["turn", "then"], spell: Spell) -> int:
        """Returns how many uses came before this one."""
        before = self.uses.get((word, spell.index), 0)
        self.uses[word, spell.index] = before + 1
        return before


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
    """The monster that a chain or a shot starts from, and so never hits."""
    caster_health: float = 0.0
    """A monster's maximum health, of which `friendly_fire` is a share."""

    @property
    def damage(self) -> float:
        """What each of its hits on a monster deals, before stats and defence."""
        return (self.spell.damage if self.fixed_damage is None else self.fixed_damage) * self.power


class MonsterHits(NamedTuple):
    """One source hitting some monsters."""

    source: Source
    rows: Ints
    damage: Floats | float
    from_x: Floats | float = 0.0
    """Knockback points away from here."""
    from_y: Floats | float = 0.0
    depth: int = 0
    true_damage: bool = False
    """No attack, modifier, crit or defence applies."""


class DeferredHits(NamedTuple):
    """Hits for the next tick. Rows may move before then, so it names entities."""

    source: Source
    entities: Ints
    damage: Floats | float
    depth: int = 0
    true_damage: bool = False


class AllyHit(NamedTuple):
    """A hit on a hero, a summon or a structure."""

    source: Source
    victim: int
    damage: float
    attacker: int = 0
    over_time: bool = False
    """It follows from an earlier hit, so it cannot be avoided and gives no hit immunity."""


class Targets(NamedTuple):
    """A copy of some creatures as they were before a hit, for conditions to read."""

    entities: Ints
    x: Floats
    y: Floats
    health_share: Floats
    rank: Ints
    statuses: StatusMasks
    damage: Floats
    crit: Mask

    def take(self, picks: Ints) -> "Targets":
        return Targets(
            self.entities[picks],
            self.x[picks],
            self.y[picks],
            self.health_share[picks],
            self.rank[picks],
            self.statuses.take(picks),
            self.damage[picks],
            self.crit[picks],
        )


class TriggerEvent(NamedTuple):
    """Something that triggers may fire on."""

    on: TriggerKind
    hero: Hero
    """Whose triggers hear it, and whom conditions ask about."""
    source: Source | None = None
    targets: Targets | None = None
    damage: float = 0.0
    """For an event about the hero."""
    depth: int = 0
    actor: int = 0
    """The monster behind a hostile event."""


class ActionContext(NamedTuple):
    """Who performs a trigger's actions, and on whom."""

    hero: Hero
    key: str
    """`KIND.ID` of the entry that has the actions."""
    level: int = 1
    tags: tuple[str, ...] = ()
    targets: Targets | None = None
    times: float = 1
    """Gains count this many times."""
    damage: float = 0.0
    """The event's damage, for each time."""
    depth: int = 0
    monster: int = 0
    """The monster that acts, if it is not the hero."""
    on_hero: bool = False
    """The event is a hit on the hero, so its target is the attacker or nobody."""
    cause: Source | None = None
    """The event's source."""

    @property
    def role(self) -> Role:
        return "monster" if self.monster else "effect"

    @property
    def owner(self) -> Hero | None:
        return None if self.monster else self.hero


@dataclass
class CombatQueues:
    """Each queue is drained by one system."""

    casts: deque[Cast] = field(default_factory=deque)
    hits: list[MonsterHits] = field(default_factory=list)
    deferred_hits: list[DeferredHits] = field(default_factory=list)
    ally_hits: list[AllyHit] = field(default_factory=list)
    trigger_events: list[TriggerEvent] = field(default_factory=list)
    chaff_killed: int = 0
    """Counted so that every few make one `kill` event."""


@dataclass
class Telegraph:
    """A cast on its way. It hurts a hero whose position is in `area`, and no other."""

    cast: Cast
    area: Area | None
    """None for shots, summons and the like, where the caster is the warning."""
    start: int
    lands: int
    needs_caster: bool
    """It fizzles if its caster dies or is stunned."""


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
    uses_left: int | None = None
    """Makes it a mine."""


@dataclass
class LastingBeam:
    cast: Cast
    area: Line
    """Where it is just now."""
    start: int
    until: int
    next_hit: int
    follows: bool
    """It moves with its caster, and ends with them."""


@dataclass
class Burst:
    """The repeats of a cast that are still to go off."""

    cast: Cast
    left: int
    next_at: int
    windup: float
    needs_caster: bool


@dataclass
class DiminishingReturns:
    """Counts the recent stuns and freezes of a hero or a boss, since each is shorter."""

    count: int = 0
    free_at: int = 0
