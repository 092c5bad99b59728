"""Skills that went off, and what they hit."""

from typing import Literal, NamedTuple

from components.areas import Area
from components.combat import Source, Spell
from components.ecs.table import Floats, Ints, Mask


class SkillCast(NamedTuple):
    """A skill went off, a shot exploded, or a field hit again."""

    spell: Spell
    caster: int
    x: float
    y: float
    area: Area | None = None
    path: tuple[tuple[float, float], ...] = ()
    """The points that a chain ran through."""
    moment: Literal["cast", "splash", "pulse"] = "cast"


class SkillWindup(NamedTuple):
    """A monster began to wind up a skill."""

    spell: Spell
    caster: int


class MonstersDamaged(NamedTuple):
    source: Source
    entities: Ints
    x: Floats
    y: Floats
    damage: Floats
    crit: Mask
    rank: Ints
    chaff: Mask | bool = False


class Reacted(NamedTuple):
    """A hero has set off an elemental reaction."""

    monsters: int
    seat: int = 0


class Teleported(NamedTuple):
    entity: int
    from_x: float
    from_y: float
    x: float
    y: float


class Dismissed(NamedTuple):
    """Summons or shots were sent away early."""

    x: Floats
    y: Floats
