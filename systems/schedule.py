"""The order of a tick."""

import esper

import systems
from systems.system import System

MENUS: tuple[type[System], ...] = (
    systems.ReviveSystem,
    systems.OfferSystem,
    systems.DraftSystem,
    systems.ShopSystem,
    systems.BuildSystem,
)

SCHEDULE: tuple[type[System], ...] = (
    # Who comes
    systems.StreamSystem,
    systems.SpawnSystem,
    # What each means to do
    systems.ControlSystem,
    systems.BoonSystem,
    systems.RecoverySystem,
    systems.AimSystem,
    systems.SkillSystem,
    systems.MinionSystem,
    systems.UpkeepSystem,
    systems.TowerSystem,
    systems.SteeringSystem,
    systems.FleeSystem,
    systems.BlowSystem,
    systems.TacticSystem,
    # Casts go off
    systems.CastSystem,
    systems.TelegraphSystem,
    systems.PatchSystem,
    systems.AfflictionSystem,
    # Things move and meet
    systems.ChargeSystem,
    systems.FlightSystem,
    systems.MovementSystem,
    systems.CollisionSystem,
    # Hits land
    systems.DamageSystem,
    systems.WoundSystem,
    systems.DeathSystem,
    systems.SpoilsSystem,
    systems.TriggerSystem,
    # Rewards and pacing
    systems.PickupSystem,
    systems.LandmarkSystem,
    systems.SpotSystem,
    systems.LevelSystem,
    systems.ComboSystem,
    systems.AdaptiveSystem,
    systems.LanternSystem,
    systems.WaveSystem,
    *MENUS,
    systems.SweepSystem,
)


def install() -> None:
    for system in SCHEDULE:
        esper.add_processor(system())


def between_ticks(tick: int) -> None:
    """After an answer, opens the next choice if there is one."""
    for system in MENUS:
        system().run(tick)
    esper.clear_dead_entities()
