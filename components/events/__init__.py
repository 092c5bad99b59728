"""What a tick reports to the screen, the sound and the reports. Import every event from here.

Events carry copies, never rows. An event's `seat` is that of the hero whom it is about."""

from dataclasses import dataclass, field

from components.ecs.world import resource
from components.events.cards import (
    BuffBought,
    CardForgotten,
    CardGained,
    LevelledUp,
    Opened,
    RelicBought,
    RelicOffered,
    SetCompleted,
)
from components.events.combat import (
    Dismissed,
    MonstersDamaged,
    Reacted,
    SkillCast,
    SkillWindup,
    Teleported,
)
from components.events.ground import BlastLanded, BreakableBroken, HazardChanged, ShotsStopped
from components.events.heroes import (
    Dashed,
    Healed,
    HeroFell,
    HeroHurt,
    HitAvoided,
    Reloading,
    Revived,
    StatusGained,
)
from components.events.loot import (
    ComboBroken,
    ComboReached,
    LandmarkAppeared,
    LandmarkOpened,
    PickupCollected,
)
from components.events.monsters import (
    BossArrived,
    MonsterFled,
    MonstersKilled,
    MonstersRemoved,
    MonstersSpawned,
    PhaseChanged,
)
from components.events.siege import (
    BuildPhaseStarted,
    GateTurned,
    GearFound,
    IncomePaid,
    StructureDamaged,
    TollPaid,
    TowerChanged,
    WatchfireChanged,
)
from components.events.stage import (
    BeaconChanged,
    BlackoutChanged,
    FlareStarted,
    FlaskChanged,
    LanternMoved,
    SurgeChanged,
    WaveCalled,
)
from components.events.versus import MenaceEarned, SendAnnounced, SendMade
from components.events.waves import ActStarted, EndingReached, RunEnded, WaveEnded, WaveStarted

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
