"""The rules, in one folder for each feature. A file named `*_system.py` holds one esper processor,
and the others hold the functions that those share. `schedule.py` gives their order."""

from systems.acts.road_system import RoadSystem
from systems.aliases import RENAMED
from systems.combat.ally_damage_system import AllyDamageSystem
from systems.combat.cast_system import CastSystem
from systems.combat.collision_system import CollisionSystem
from systems.combat.damage_over_time_system import DamageOverTimeSystem
from systems.combat.damage_system import DamageSystem
from systems.combat.ground_effect_system import GroundEffectSystem
from systems.combat.movement_system import MovementSystem
from systems.combat.shot_steering_system import ShotSteeringSystem
from systems.combat.telegraph_system import TelegraphSystem
from systems.combat.trigger_system import TriggerSystem
from systems.coop.ember_system import EmberSystem
from systems.counters.counter_system import CounterSystem
from systems.despawn_system import DespawnSystem
from systems.draft.draft_system import DraftSystem
from systems.draft.level_system import LevelSystem
from systems.feature import Feature, Words
from systems.ground.blast_system import BlastSystem
from systems.ground.breakable_system import BreakableSystem
from systems.ground.footing_system import FootingSystem
from systems.ground.hazard_system import HazardSystem
from systems.ground.obstacle_system import ObstacleSystem
from systems.ground.shot_stop_system import ShotStopSystem
from systems.hero.aim_system import AimSystem
from systems.hero.control_system import ControlSystem
from systems.hero.hero_status_system import HeroStatusSystem
from systems.hero.minion_system import MinionSystem
from systems.hero.recovery_system import RecoverySystem
from systems.hero.revive_system import ReviveSystem
from systems.hero.skill_system import SkillSystem
from systems.lamplight.dragging_system import DraggingSystem
from systems.lamplight.kindling_system import KindlingSystem
from systems.lamplight.light_status_system import LightStatusSystem
from systems.loot.ad_reward_system import AdRewardSystem
from systems.loot.combo_system import ComboSystem
from systems.loot.landmark_system import LandmarkSystem
from systems.loot.lying_pickup_system import LyingPickupSystem
from systems.loot.offer_system import OfferSystem
from systems.loot.pickup_system import PickupSystem
from systems.merchant.relic_offer_system import RelicOfferSystem
from systems.merchant.shop_system import ShopSystem
from systems.monster_traits.burrow_system import BurrowSystem
from systems.monster_traits.regrowth_system import RegrowthSystem
from systems.monster_triggers.monster_trigger_system import MonsterTriggerSystem
from systems.monsters.charge_system import ChargeSystem
from systems.monsters.death_system import DeathSystem
from systems.monsters.flee_system import FleeSystem
from systems.monsters.melee_system import MeleeSystem
from systems.monsters.monster_skill_system import MonsterSkillSystem
from systems.monsters.spawn_system import SpawnSystem
from systems.monsters.steering_system import SteeringSystem
from systems.motion.beam_system import BeamSystem
from systems.motion.burst_system import BurstSystem
from systems.motion.shot_path_system import ShotPathSystem
from systems.row_sync_system import RowSyncSystem
from systems.siege.build_system import BuildSystem
from systems.siege.lantern_system import LanternSystem
from systems.siege.maps.challenge_system import ChallengeSystem
from systems.siege.maps.sending_limit_system import SendingLimitSystem
from systems.siege.maps.tower_pace_system import TowerPaceSystem
from systems.siege.maps.watchfire_system import WatchfireSystem
from systems.siege.siege_reward_system import SiegeRewardSystem
from systems.siege.soldier_system import SoldierSystem
from systems.siege.tower_system import TowerSystem
from systems.siege.tower_upkeep_system import TowerUpkeepSystem
from systems.stage.beacon_system import BeaconSystem
from systems.stage.boss_phase_system import BossPhaseSystem
from systems.stage.boss_wear_system import BossWearSystem
from systems.stage.carrying_system import CarryingSystem
from systems.stage.ceiling_system import CeilingSystem
from systems.stage.flare_system import FlareSystem
from systems.stage.flask_system import FlaskSystem
from systems.stage.horde_system import HordeSystem
from systems.stage.light_system import LightSystem
from systems.stage.oil_system import OilSystem
from systems.stage.prize_system import PrizeSystem
from systems.stage.wave_call_system import WaveCallSystem
from systems.system import ChoiceSystem, System
from systems.versus.arrival_system import ArrivalSystem
from systems.versus.menace_system import MenaceSystem
from systems.versus.send_system import SendSystem
from systems.waves.adaptive_system import AdaptiveSystem
from systems.waves.continuous_spawn_system import ContinuousSpawnSystem
from systems.waves.wave_system import WaveSystem

__all__ = [
    "AdRewardSystem",
    "AdaptiveSystem",
    "AimSystem",
    "AllyDamageSystem",
    "ArrivalSystem",
    "BeaconSystem",
    "BeamSystem",
    "BlastSystem",
    "BossPhaseSystem",
    "BossWearSystem",
    "BreakableSystem",
    "BuildSystem",
    "BurrowSystem",
    "BurstSystem",
    "CarryingSystem",
    "CastSystem",
    "CeilingSystem",
    "ChallengeSystem",
    "ChargeSystem",
    "ChoiceSystem",
    "CollisionSystem",
    "ComboSystem",
    "ContinuousSpawnSystem",
    "ControlSystem",
    "CounterSystem",
    "DamageOverTimeSystem",
    "DamageSystem",
    "DeathSystem",
    "DespawnSystem",
    "DraftSystem",
    "DraggingSystem",
    "EmberSystem",
    "Feature",
    "FlareSystem",
    "FlaskSystem",
    "FleeSystem",
    "FootingSystem",
    "GroundEffectSystem",
    "HazardSystem",
    "HeroStatusSystem",
    "HordeSystem",
    "KindlingSystem",
    "LandmarkSystem",
    "LanternSystem",
    "LevelSystem",
    "LightStatusSystem",
    "LightSystem",
    "LyingPickupSystem",
    "MeleeSystem",
    "MenaceSystem",
    "MinionSystem",
    "MonsterSkillSystem",
    "MonsterTriggerSystem",
    "MovementSystem",
    "ObstacleSystem",
    "OfferSystem",
    "OilSystem",
    "PickupSystem",
    "PrizeSystem",
    "RecoverySystem",
    "RegrowthSystem",
    "RelicOfferSystem",
    "ReviveSystem",
    "RoadSystem",
    "RowSyncSystem",
    "SendSystem",
    "SendingLimitSystem",
    "ShopSystem",
    "ShotPathSystem",
    "ShotSteeringSystem",
    "ShotStopSystem",
    "SiegeRewardSystem",
    "SkillSystem",
    "SoldierSystem",
    "SpawnSystem",
    "SteeringSystem",
    "System",
    "TelegraphSystem",
    "TowerPaceSystem",
    "TowerSystem",
    "TowerUpkeepSystem",
    "TriggerSystem",
    "WatchfireSystem",
    "WaveCallSystem",
    "WaveSystem",
    "Words",
]

globals().update({old: globals()[new] for old, new in RENAMED.items()})
