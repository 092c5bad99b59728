"""What a tick reports to the screen, the sound and the reports. Events carry copies, never rows.

An event's `seat` is that of the hero whom it is about."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.areas import Area, Circle
from components.checkpoint import Piece
from components.combat import Source, Spell
from components.config import Arrival, SendOrder
from components.draft import Opens
from components.ecs.table import Floats, Ints, Mask
from components.ecs.world import resource
from components.ground import HazardState
from components.run import Outcome
from components.waves import SpawnGroup
from data.schema.fields import Rarity

# Combat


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


# Monsters


class MonstersSpawned(NamedTuple):
    group: SpawnGroup
    summoned: bool


class MonstersKilled(NamedTuple):
    x: Floats
    y: Floats
    kind: Ints
    rank: Ints
    variant: Ints


class MonstersRemoved(NamedTuple):
    """They left the monsters' side without dying."""

    how: Literal["charmed", "dismissed"]
    x: Floats
    y: Floats


class MonsterFled(NamedTuple):
    monster: str


class BossArrived(NamedTuple):
    monster: str


class PhaseChanged(NamedTuple):
    monster: str
    phase: int


# Heroes


class HeroHurt(NamedTuple):
    source: str
    damage: float
    """All of it, `absorbed` included."""
    absorbed: float
    shield_broke: bool
    seat: int = 0


class HitAvoided(NamedTuple):
    how: Literal["dodge", "block"]
    seat: int = 0


class Healed(NamedTuple):
    amount: float
    seat: int = 0


class Dashed(NamedTuple):
    parry: bool
    seat: int = 0


class StatusGained(NamedTuple):
    status: str
    seat: int = 0


class Reloading(NamedTuple):
    """A hero has fired the last round of a skill's magazine."""

    skill: str
    seat: int = 0


class HeroFell(NamedTuple):
    """A hero went down while a friend still stands."""

    seat: int


class Revived(NamedTuple):
    radius: float
    seat: int = 0


# Loot


class PickupCollected(NamedTuple):
    pickup: str
    worth: float
    seat: int = 0


class LandmarkAppeared(NamedTuple):
    landmark: str
    x: float
    y: float


class LandmarkOpened(NamedTuple):
    landmark: str
    x: float
    y: float


class ComboReached(NamedTuple):
    combo: int
    tier: int
    """From 1."""


class ComboBroken(NamedTuple):
    combo: int


# Levels, cards and the merchant


class LevelledUp(NamedTuple):
    level: int


class Opened(NamedTuple):
    """A level or an act opened a skill slot, talents or the ultimate."""

    what: Opens
    seat: int = 0


class CardGained(NamedTuple):
    key: str
    level: int
    rarity: Rarity
    seat: int = 0


class SetCompleted(NamedTuple):
    set: str
    seat: int = 0


class BuffBought(NamedTuple):
    buff: str
    seat: int = 0


class RelicOffered(NamedTuple):
    relic: str
    seat: int = 0


class RelicBought(NamedTuple):
    relic: str
    seat: int = 0


class CardForgotten(NamedTuple):
    key: str
    gold: int
    seat: int = 0


# Waves and acts


class WaveStarted(NamedTuple):
    number: int
    elite: bool
    boss: bool


class WaveEnded(NamedTuple):
    number: int
    reward: float
    rest: bool


class ActStarted(NamedTuple):
    """The party has come by a road to another stage."""

    number: int
    """From 1, which is the act that a run starts in."""
    stage: str


class EndingReached(NamedTuple):
    """The last act has been won."""


class RunEnded(NamedTuple):
    outcome: Outcome


# A stage


class FlaskChanged(NamedTuple):
    what: Literal["fell", "taken", "poured", "broke"]
    x: float
    y: float
    seat: int = 0


class LanternMoved(NamedTuple):
    what: Literal["lifted", "set_down"]
    x: float
    y: float
    seat: int = 0


class FlareStarted(NamedTuple):
    seat: int = 0


class BlackoutChanged(NamedTuple):
    began: bool


class BeaconChanged(NamedTuple):
    lit: bool
    x: float
    y: float


class SurgeChanged(NamedTuple):
    what: Literal["came", "broke"]


class WaveCalled(NamedTuple):
    """The next wave was called early."""

    gold: float


# The ground


class ShotsStopped(NamedTuple):
    """They met an obstacle."""

    x: Floats
    y: Floats


class HazardChanged(NamedTuple):
    hazard: str
    state: HazardState


class BreakableBroken(NamedTuple):
    breakable: str
    x: float
    y: float


class BlastLanded(NamedTuple):
    breakable: str
    area: Circle


# A Siege


class BuildPhaseStarted(NamedTuple):
    """A Siege's pause began, and a checkpoint was taken."""

    before_wave: int


class TowerChanged(NamedTuple):
    what: Literal["built", "upgraded", "repaired", "dismantled", "undone"]
    tower: str
    plot: int
    level: int
    branch: str | None = None


class IncomePaid(NamedTuple):
    """A tower earned scrap."""

    plot: int
    scrap: float


class StructureDamaged(NamedTuple):
    """A tower or the lantern was hit."""

    entity: int
    x: float
    y: float
    source: str
    damage: float
    lantern: bool
    fell: bool


class GateTurned(NamedTuple):
    x: float
    y: float
    shut: bool


class TollPaid(NamedTuple):
    scrap: float


class WatchfireChanged(NamedTuple):
    x: float
    y: float
    lit: bool


class GearFound(NamedTuple):
    piece: Piece
    x: float
    y: float


# Versus


class MenaceEarned(NamedTuple):
    by: Literal["flare", "combo", "kill"]
    amount: float


class SendMade(NamedTuple):
    order: SendOrder


class SendAnnounced(NamedTuple):
    """A rival's monsters are about to come."""

    arrival: Arrival


Event = (
    SkillCast | SkillWindup | MonstersDamaged | Reacted | Teleported | Dismissed
    | MonstersSpawned | MonstersKilled | MonstersRemoved | MonsterFled | BossArrived | PhaseChanged
    | HeroHurt | HitAvoided | Healed | Dashed | StatusGained | Reloading | HeroFell | Revived
    | PickupCollected | LandmarkAppeared | LandmarkOpened | ComboReached | ComboBroken
    | LevelledUp | Opened | CardGained | SetCompleted | BuffBought | RelicOffered | RelicBought
    | CardForgotten
    | WaveStarted | WaveEnded | ActStarted | EndingReached | RunEnded
    | FlaskChanged | LanternMoved | FlareStarted | BlackoutChanged | BeaconChanged | SurgeChanged
    | WaveCalled
    | ShotsStopped | HazardChanged | BreakableBroken | BlastLanded
    | BuildPhaseStarted | TowerChanged | IncomePaid | StructureDamaged | GateTurned | TollPaid
    | WatchfireChanged | GearFound
    | MenaceEarned | SendMade | SendAnnounced
)  # fmt: skip


@dataclass
class EventQueue:
    events: list[Event] = field(default_factory=list)


def emit(event: Event) -> None:
    resource(EventQueue).events.append(event)
