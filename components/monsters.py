"""The components that only a few monsters have, and the traits that all of a kind share."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from components.areas import Line
from components.combat import Cast
from components.ecs.column import Column
from components.ecs.table import Floats, Mask
from components.ecs.tables import Monsters
from components.hero import Hero
from data.content import Content
from data.schema.creatures import MonsterDef
from data.schema.fields import RANKS, THREATS, DamageType, Threat
from data.threats import threats_of

DIVES_AT = Column(Monsters, "dives at", np.int64)
"""When a monster that burrows may next go underground."""


@dataclass
class Elite:
    id: str


@dataclass
class Boss:
    id: str
    phase: int = 0
    born_at: int = 0
    worn: float = 1.0
    """Multiplies the damage that it and its summons take. On a stage it grows with time."""
    guarded: float = 0.0
    """The share of damage that it ignores just now, for its summons or for the dark."""
    shrouded: float = 0.0
    """The share that the dark alone gives it just now."""


@dataclass
class Rare:
    id: str


@dataclass
class Fleeing:
    flees_at: int


@dataclass
class Charging:
    """A monster that is running down the line of a `charge` skill."""

    cast: Cast
    line: Line
    speed: float
    until: int
    struck: list[Hero] = field(default_factory=list)


@dataclass
class Bestiary:
    """Each kind's traits as arrays, to be indexed by the `kind` column."""

    content: Content
    resistances: dict[DamageType, Floats] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.ids = list(self.content.monster)
        self.index = {name: index for index, name in enumerate(self.ids)}
        self.kinds = list(self.content.monster.values())
        self.variant_ids = [None, *self.content.variant]
        self.variants = [None, *self.content.variant.values()]
        self.keeps_away = np.array([kind.keeps_away for kind in self.kinds])
        self.weave = np.array([kind.weave for kind in self.kinds])
        self.stops_shots = np.array([kind.stops_shots for kind in self.kinds])
        self.drags = np.array([kind.drags for kind in self.kinds])
        self.changed_by_light = np.array([bool(k.lit_status or k.dark_status) for k in self.kinds])
        self.drinks = np.array([kind.drinks > 0 for kind in self.kinds])
        self.flies = np.array([kind.flies for kind in self.kinds])
        self.copies = np.array([variant.copies if variant else 1 for variant in self.variants])
        self.chaff = np.array([k.chaff for k in self.kinds])
        heard = [{trigger.on for trigger in kind.triggers} for kind in self.kinds]
        self.listens_for = {
            on: np.array([on in ons for ons in heard]) for on in set().union(*heard)
        }
        """For each event, the kinds that have a trigger on it."""
        self.has_melee = np.array([k.attack > 0 and not k.flees_after for k in self.kinds])
        self.has_death_skill = np.array([bool(kind.on_death) for kind in self.kinds])
        self.heals = np.array([self._heals(kind) for kind in self.kinds])
        self.wards = np.array([kind.ward for kind in self.kinds])
        self.regrows = np.array([kind.regrows for kind in self.kinds])
        self.burrows = np.array([kind.burrows is not None for kind in self.kinds])
        self.status_factors: dict[str, dict[str, float]] = {}
        """By stat: what each status that changes it multiplies it by. It is filled on demand."""
        self.traits_seen: set[str] = set()
        """Which of `ward`, `regrows` and `burrows` any monster of the run has had. The rules for
        the others are skipped."""
        self.shielded = np.array([bool(v and v.shield) for v in self.variants])
        ranks = [self.content.rules.loot.ranks[rank] for rank in RANKS]
        self.knockback_resistance = np.array([rank.footing for rank in ranks])
        """By the `rank` column."""
        for name in {name for kind in self.kinds for name in kind.resist}:
            self.resistances[name] = np.array([1 - k.resist.get(name, 0) for k in self.kinds])

    @cached_property
    def threats(self) -> dict[Threat, Mask]:
        """For each threat, the kinds that have it."""
        found = [threats_of(self.content, kind) for kind in self.kinds]
        return {threat: np.array([threat in own for own in found]) for threat in THREATS}

    def _heals(self, kind: MonsterDef) -> bool:
        names = (*kind.skills, *(name for phase in kind.phases for name in phase.skills))
        return any(self.content.skill[name].shape.kind == "heal" for name in names)


@dataclass
class MonsterEvents:
    """What has happened to monsters that have triggers, since `MonsterTriggerSystem` last ran."""

    spawned: list[int] = field(default_factory=list)
    hits: list[tuple[int, Hero, float]] = field(default_factory=list)
    """As (monster, victim, damage)."""
    awaited: set[str] = field(default_factory=set)
    """The events that any monster of the run has had a trigger on. Nobody looks for the others."""
