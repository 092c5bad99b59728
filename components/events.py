"""What a tick tells the screen, the sound and the reports. Events carry copies, never rows."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.combat import Source, Spell
from components.ground import Area
from components.run import Group, Outcome
from components.start import Piece
from components.store.table import Floats, Ints, Mask
from components.world import only
from data.schema.fields import Rarity


class Released(NamedTuple):
    """A skill went off, a shot exploded, or a field hit again."""

    spell: Spell
    caster: int
    x: float
    y: float
    area: Area | None = None
    path: tuple[tuple[float, float], ...] = ()
    """The points that a chain ran through."""
    moment: Literal["cast", "splash", "pulse"] = "cast"


class Announced(NamedTuple):
    """A monster began to wind up a skill."""

    spell: Spell
    caster: int


class Struck(NamedTuple):
    source: Source
    entities: Ints
    x: Floats
    y: Floats
    damage: Floats
    crit: Mask
    rank: Ints


class Slain(NamedTuple):
    x: Floats
    y: Floats
    kind: Ints
    rank: Ints
    variant: Ints


class Spawned(NamedTuple):
    group: Group
    summoned: bool


class Fled(NamedTuple):
    monster: str


class BossArrived(NamedTuple):
    monster: str


class PhaseChanged(NamedTuple):
    monster: str
    phase: int


class Hurt(NamedTuple):
    source: str
    damage: float
    """All of it, `absorbed` included."""
    absorbed: float
    shield_broke: bool


class Avoided(NamedTuple):
    how: Literal["dodge", "block"]


class Healed(NamedTuple):
    amount: float


class Dashed(NamedTuple):
    parry: bool


class StatusGained(NamedTuple):
    status: str


class Collected(NamedTuple):
    pickup: str
    worth: float


class LandmarkAppeared(NamedTuple):
    landmark: str
    x: float
    y: float


class LandmarkOpened(NamedTuple):
    landmark: str
    x: float
    y: float


class LevelledUp(NamedTuple):
    level: int


class CardGained(NamedTuple):
    key: str
    level: int
    rarity: Rarity


class SetCompleted(NamedTuple):
    set: str


class Bought(NamedTuple):
    buff: str


class ComboReached(NamedTuple):
    combo: int
    tier: int
    """From 1."""


class ComboBroken(NamedTuple):
    combo: int


class WaveStarted(NamedTuple):
    number: int
    elite: bool
    boss: bool


class WaveEnded(NamedTuple):
    number: int
    reward: float
    rest: bool


class Paused(NamedTuple):
    """A Siege's pause began, and a checkpoint was taken."""

    before_wave: int


class Built(NamedTuple):
    what: Literal["built", "upgraded", "repaired", "dismantled"]
    tower: str
    plot: int
    level: int


class Battered(NamedTuple):
    """A tower or the lantern was hit."""

    entity: int
    x: float
    y: float
    source: str
    damage: float
    lantern: bool
    fell: bool


class GearFound(NamedTuple):
    piece: Piece
    x: float
    y: float


class Revived(NamedTuple):
    radius: float


class RunEnded(NamedTuple):
    outcome: Outcome


Event = (
    Released | Announced | Struck | Slain | Spawned | Fled | BossArrived | PhaseChanged
    | Hurt | Avoided | Healed | Dashed | StatusGained | Revived
    | Collected | LandmarkAppeared | LandmarkOpened | LevelledUp | CardGained | SetCompleted
    | Bought | ComboReached | ComboBroken | WaveStarted | WaveEnded | RunEnded
    | Paused | Built | Battered | GearFound
)  # fmt: skip


@dataclass
class Outbox:
    events: list[Event] = field(default_factory=list)


def tell(event: Event) -> None:
    only(Outbox).events.append(event)
