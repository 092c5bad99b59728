"""Stats, and the effects and triggers behind them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.combat import BoundTrigger, Source
from components.hero import Hero
from data.schema.effects import Modifier, TriggerKind
from data.schema.stats import Stat


class ActiveEffect(NamedTuple):
    stacks: int
    start: int
    until: int


@dataclass
class ActiveEffects:
    """A hero's statuses and buffs, by `KIND.ID`."""

    active: dict[str, ActiveEffect] = field(default_factory=dict)

    def stacks(self, status: str) -> int:
        effect = self.active.get(f"status.{status}")
        return effect.stacks if effect else 0


class ModifierValue(NamedTuple):
    modifier: Modifier
    value: float
    """At the level of its entry."""


@dataclass
class StatSheet:
    """All that follows from a hero's cards and statuses. It is rebuilt, never patched, so that an
    effect which ends leaves nothing behind."""

    hero: Hero
    base: dict[Stat, float]
    skill_conditionals: tuple[Modifier, ...] = ()
    """The conditional modifiers of every skill, since a trigger may cast any of them."""
    modifiers: dict[Stat, list[ModifierValue]] = field(default_factory=dict)
    conditional: dict[str, Modifier] = field(default_factory=dict)
    """A modifier for each `question` that is asked of the hero's health, movement and the like."""
    weights: dict[str, float] = field(default_factory=dict)
    """How much the modifiers that ask each of those count just now."""
    weights_used: set[str] = field(default_factory=set)
    """The questions that some cached value rests on."""
    converted: set[Stat] = field(default_factory=set)
    """The stats with a cached value that rests on another stat."""
    triggers: dict[TriggerKind, list[BoundTrigger]] = field(default_factory=dict)
    triggers_by_source: dict[tuple[TriggerKind, Source | None], list[BoundTrigger]] = field(
        default_factory=dict
    )
    """Those of `triggers` that an event from each source can fire, as they are asked for."""
    max_mana: float = 0.0
    stunned: bool = False
    form: str | None = None
    """The status that replaces the hero's skills or dash, if there is one."""
    cache: dict[tuple[Stat, Source | None], float] = field(default_factory=dict)
    depends_on_target: dict[tuple[Stat, Source | None], bool] = field(default_factory=dict)


@dataclass
class WorldSheet:
    """The stats that are the same for the whole party, such as monsters' health."""

    modifiers: dict[Hero, dict[Stat, list[ModifierValue]]] = field(default_factory=dict)
    """By the hero who brings them. The mode's and the mutators' stand under the first hero."""
    cache: dict[Stat, float] = field(default_factory=dict)


@dataclass
class TriggerState:
    """What a hero's triggers and chances remember, by name."""

    misses: dict[str, int] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    fired: dict[str, int] = field(default_factory=dict)
    ready_at: dict[str, int] = field(default_factory=dict)
