"""The skills that a hero or a summon casts."""

from dataclasses import dataclass, field

from components.combat import Spell
from components.hero import Hero


@dataclass
class SkillSlot:
    spell: Spell
    ready_at: int = 0
    cast_at: int = 0


@dataclass
class SkillSlots:
    """A hero's basic attack, skills and ultimate."""

    slots: list[SkillSlot] = field(default_factory=list)


@dataclass
class Minion:
    """A summon on the heroes' side."""

    monster: str
    owner: Hero
    summoned_by: str
    """The id of the skill."""
    spell: Spell | None
    on_death: Spell | None
    until: int
    ready_at: int = 0
