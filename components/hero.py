"""The hero's state, and that of their summons."""

from dataclasses import dataclass, field

from components.combat import Spell
from components.config import Input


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
    slowed_by_crowd: bool = False
    dash_until: int = 0
    dash_ready: int = 0
    hit_immune_until: int = 0
    """No new hit lands until then."""
    invulnerable_until: int = 0
    """Nor does anything that lingers, such as burning."""
    hurt_at: int = 0
    mana: float = 0.0
    shield: float = 0.0
    blocks: int = 0
    pending_life_steal: float = 0.0
    """Life stolen and still to be paid out."""
    locked: int = 0
    """The monster that the player has locked, or 0."""
    target: int = 0
    """The monster that attacks go for, or 0."""
    nearest: int = 0
    nearby: int = 0
    """How many monsters are near."""


@dataclass
class SkillSlot:
    spell: Spell
    ready_at: int = 0
    cast_at: int = 0


@dataclass
class SkillSlots:
    """The hero's basic attack, skills and ultimate."""

    slots: list[SkillSlot] = field(default_factory=list)


@dataclass
class Minion:
    """A summon on the hero's side."""

    monster: str
    summoned_by: str
    spell: Spell | None
    until: int
    ready_at: int = 0
