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
    systems.ContinuousSpawnSystem,
    systems.SpawnSystem,
    # What each means to do
    systems.ControlSystem,
    systems.HeroStatusSystem,
    systems.RecoverySystem,
    systems.AimSystem,
    systems.SkillSystem,
    systems.MinionSystem,
    systems.TowerUpkeepSystem,
    systems.TowerSystem,
    systems.SteeringSystem,
    systems.FleeSystem,
    systems.MeleeSystem,
    systems.MonsterSkillSystem,
    # Casts go off
    systems.CastSystem,
    systems.TelegraphSystem,
    systems.GroundEffectSystem,
    systems.DamageOverTimeSystem,
    # Things move and meet
    systems.ChargeSystem,
    systems.ShotSteeringSystem,
    systems.MovementSystem,
    systems.CollisionSystem,
    # Hits land
    systems.DamageSystem,
    systems.AllyDamageSystem,
    systems.DeathSystem,
    systems.SiegeRewardSystem,
    systems.TriggerSystem,
    # Rewards and pacing
    systems.PickupSystem,
    systems.LandmarkSystem,
    systems.AdRewardSystem,
    systems.LevelSystem,
    systems.ComboSystem,
    systems.AdaptiveSystem,
    systems.LanternSystem,
    systems.WaveSystem,
    *MENUS,
    systems.DespawnSystem,
)


def install() -> None:
    for system in SCHEDULE:
        esper.add_processor(system())


def between_ticks(tick: int) -> None:
    """After an answer, opens the next choice if there is one."""
    for system in MENUS:
        system().run(tick)
    esper.clear_dead_entities()
