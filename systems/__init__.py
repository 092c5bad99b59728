"""The rules: esper processors, one to a file. `schedule` gives their order."""

from systems.combat.casts import CastSystem
from systems.combat.collisions import CollisionSystem
from systems.combat.damage import DamageSystem
from systems.combat.deaths import DeathSystem
from systems.combat.flight import FlightSystem
from systems.combat.movement import MovementSystem
from systems.combat.patches import PatchSystem
from systems.combat.telegraphs import TelegraphSystem
from systems.combat.triggers import TriggerSystem
from systems.combat.wounds import WoundSystem
from systems.crowd.afflictions import AfflictionSystem
from systems.crowd.blows import BlowSystem
from systems.crowd.charges import ChargeSystem
from systems.crowd.fleeing import FleeSystem
from systems.crowd.steering import SteeringSystem
from systems.crowd.tactics import TacticSystem
from systems.hero.aim import AimSystem
from systems.hero.boons import BoonSystem
from systems.hero.controls import ControlSystem
from systems.hero.minions import MinionSystem
from systems.hero.recovery import RecoverySystem
from systems.hero.skills import SkillSystem
from systems.menus.build import BuildSystem
from systems.menus.draft import DraftSystem
from systems.menus.offers import OfferSystem
from systems.menus.revive import ReviveSystem
from systems.menus.shop import ShopSystem
from systems.night.adaptive import AdaptiveSystem
from systems.night.combo import ComboSystem
from systems.night.landmarks import LandmarkSystem
from systems.night.levels import LevelSystem
from systems.night.pickups import PickupSystem
from systems.night.spawns import SpawnSystem
from systems.night.spots import SpotSystem
from systems.night.stream import StreamSystem
from systems.night.sweep import SweepSystem
from systems.night.waves import WaveSystem
from systems.siege.lantern import LanternSystem
from systems.siege.spoils import SpoilsSystem
from systems.siege.towers import TowerSystem
from systems.siege.upkeep import UpkeepSystem
from systems.system import System

__all__ = [
    "AdaptiveSystem",
    "AfflictionSystem",
    "AimSystem",
    "BlowSystem",
    "BoonSystem",
    "BuildSystem",
    "CastSystem",
    "ChargeSystem",
    "CollisionSystem",
    "ComboSystem",
    "ControlSystem",
    "DamageSystem",
    "DeathSystem",
    "DraftSystem",
    "FleeSystem",
    "FlightSystem",
    "LandmarkSystem",
    "LanternSystem",
    "LevelSystem",
    "MinionSystem",
    "MovementSystem",
    "OfferSystem",
    "PatchSystem",
    "PickupSystem",
    "RecoverySystem",
    "ReviveSystem",
    "ShopSystem",
    "SkillSystem",
    "SpawnSystem",
    "SpoilsSystem",
    "SpotSystem",
    "SteeringSystem",
    "StreamSystem",
    "SweepSystem",
    "System",
    "TacticSystem",
    "TelegraphSystem",
    "TowerSystem",
    "TriggerSystem",
    "UpkeepSystem",
    "WaveSystem",
    "WoundSystem",
]
