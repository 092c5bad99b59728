"""Release 1's names for the systems that have since been renamed."""

RENAMED = {
    "BlowSystem": "MeleeSystem",
    "WoundSystem": "AllyDamageSystem",
    "TacticSystem": "MonsterSkillSystem",
    "BoonSystem": "HeroStatusSystem",
    "AfflictionSystem": "DamageOverTimeSystem",
    "PatchSystem": "GroundEffectSystem",
    "SpotSystem": "AdRewardSystem",
    "SpoilsSystem": "SiegeRewardSystem",
    "UpkeepSystem": "TowerUpkeepSystem",
    "SweepSystem": "DespawnSystem",
    "FlightSystem": "ShotSteeringSystem",
    "StreamSystem": "ContinuousSpawnSystem",
}
