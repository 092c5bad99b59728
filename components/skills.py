"""The skills that a hero or a summon casts."""

from dataclasses import dataclass, field

from components.combat import Spell
from components.hero import Hero


@dataclass
class SkillSlot:
    spell: Spell
    ready_at: int = 0
    cast_at: int = 0
    rounds_used: int = 0
    """Of its magazine. It is 0 again while the skill reloads."""

    @property
    def is_dash(self) -> bool:
        """Whether it is a weapon that only a dash casts."""
        return self.spell.skill.dash is not None and self.spell.role == "attack"


@dataclass
class SkillSlots:
    """A hero's basic attack, skills and ultimate."""

    slots: list[SkillSlot] = field(default_factory=list)
    form: str | None = None
    """The status whose skills these are, if one has replaced the hero's own."""
    put_away: list[SkillSlot] = field(default_factory=list)
    """Those that a change of form has replaced, so that their cooldowns go on."""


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
    origin: Spell | None = None
    """The spell that summoned it."""
    charmed: bool = False
    """It was a monster, so its sprite faces left."""
    power: float = 1.0
    """Multiplies its damage."""
