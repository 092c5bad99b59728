"""A hero's stats, and the effects and triggers behind them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.combat import BoundTrigger, Source
from data.schema.effects import Modifier, TriggerKind
from data.schema.stats import Stat


class ActiveEffect(NamedTuple):
    stacks: int
    start: int
    until: int


@dataclass
class ActiveEffects:
    """The hero's statuses and buffs, by `KIND.ID`."""

    active: dict[str, ActiveEffect] = field(default_factory=dict)


class ModifierValue(NamedTuple):
    modifier: Modifier
    value: float


@dataclass
class StatSheet:
    """All that follows from what the hero holds. It is rebuilt, never patched, so that an effect
    which ends leaves nothing behind."""

    base: dict[Stat, float]
    of_skills: tuple[Modifier, ...] = ()
    """Skills' own changeable modifiers. Any skill may be cast, so all are kept weighed."""
    terms: dict[Stat, list[ModifierValue]] = field(default_factory=dict)
    changeable: list[Modifier] = field(default_factory=list)
    """The modifiers that depend on how the hero is doing."""
    weights: dict[int, float] = field(default_factory=dict)
    """How much each of those counts just now, by its `id`."""
    hooks: dict[TriggerKind, list[BoundTrigger]] = field(default_factory=dict)
    max_mana: float = 0.0
    stunned: bool = False
    """Stunned or frozen."""
    values: dict[tuple[Stat, Source | None], float] = field(default_factory=dict)
    aimed: dict[tuple[Stat, Source], bool] = field(default_factory=dict)
    """Whether the stat depends on the target."""


@dataclass
class TriggerState:
    """What triggers and chances remember, by name."""

    misses: dict[str, int] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    fired: dict[str, int] = field(default_factory=dict)
    ready_at: dict[str, int] = field(default_factory=dict)
