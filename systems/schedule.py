"""The order of a tick."""

from collections.abc import Iterable

import esper

import systems
from systems import feature
from systems.feature import Feature, Phase
from systems.system import System

SCHEDULE: dict[Phase, tuple[type[System], ...]] = {
    "spawn": (
        systems.RowSyncSystem,
        systems.ContinuousSpawnSystem,
        systems.SpawnSystem,
    ),
    "heroes": (
        systems.ControlSystem,
        systems.HeroStatusSystem,
        systems.RecoverySystem,
        systems.AimSystem,
        systems.SkillSystem,
        systems.MinionSystem,
    ),
    "monsters": (
        systems.SteeringSystem,
        systems.FleeSystem,
        systems.MeleeSystem,
        systems.MonsterSkillSystem,
    ),
    "casts": (
        systems.CastSystem,
        systems.TelegraphSystem,
        systems.GroundEffectSystem,
        systems.DamageOverTimeSystem,
    ),
    "motion": (
        systems.ChargeSystem,
        systems.ShotSteeringSystem,
        systems.MovementSystem,
        systems.CollisionSystem,
    ),
    "damage": (
        systems.DamageSystem,
        systems.AllyDamageSystem,
        systems.DeathSystem,
    ),
    "triggers": (systems.TriggerSystem,),
    "rewards": (
        systems.PickupSystem,
        systems.LandmarkSystem,
        systems.AdRewardSystem,
        systems.LevelSystem,
        systems.ComboSystem,
        systems.AdaptiveSystem,
    ),
    "waves": (systems.WaveSystem,),
    "choices": (
        systems.ReviveSystem,
        systems.OfferSystem,
        systems.DraftSystem,
        systems.ShopSystem,
    ),
    "cleanup": (systems.DespawnSystem,),
}
"""The systems of every run. A feature that only some runs have adds its own to these phases."""


def systems_in(phase: Phase, features: Iterable[Feature]) -> list[type[System]]:
    added = (system for one in features for system in one.systems.get(phase, ()))
    return [*SCHEDULE[phase], *added]


def install() -> None:
    for phase in SCHEDULE:
        for system in systems_in(phase, feature.active()):
            esper.add_processor(system())


def open_next_choices(tick: int) -> None:
    """Runs the `choices` phase alone, after an answer."""
    for system in systems_in("choices", feature.active()):
        system().run(tick)
    esper.clear_dead_entities()
