"""Fills an empty world with a run at its first tick."""

from components.combat import CombatQueues, SpellBook
from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.tables import Allies, Monsters, Pickups, Shots
from components.ecs.world import add_resources, resource
from components.events import EventQueue
from components.hero import HeroBounds, Party
from components.legacy import LegacyRules
from components.loot import AdOffers, Combo, LandmarkTimers, PickupKinds, Progression
from components.monsters import Bestiary
from components.run import Clock, FieldRules, LastCheckpoint, Profiler, RunStats, RunStatus
from components.stats import WorldSheet
from components.waves import Adaptive, WaveState
from data.content import Content
from systems import checkpoints, features
from systems.feature import ActiveFeatures, Words
from systems.hero import creation
from systems.loot import drops


def begin_run(content: Content, config: RunConfig) -> None:
    start, rules = config.start, content.rules.hero
    running, words, active = features.running(content, config), Words(), ActiveFeatures()
    add_resources(
        *(content, config, LegacyRules.of(content.rules_version), words, active),
        content.mode_on(config.mode, config.stage),
        *(Clock(), RngStreams(config.seed), EventQueue(), Profiler()),
        FieldRules(
            rules.right,
            rules.right - drops.MARGIN,
            rules.grace,
            content.rules.combat.blow_windup,
            content.rules.loot.combo_tiers,
        ),
        *(RunStatus(), RunStats(), LastCheckpoint()),
        *(Allies(), Monsters(), Shots(), Pickups(), Bestiary(content), PickupKinds(content)),
        *(Party(), HeroBounds(rules.left, rules.right, rules.top), WorldSheet()),
        *(SpellBook(), CombatQueues(), WaveState(start.wave - 1, start.wave), Adaptive()),
        *(Progression(start.level, gold=float(start.gold)), Combo(), LandmarkTimers(), AdOffers()),
    )
    for feature in running:
        for column in feature.columns:
            resource(column.table).add_column(column.name)
    creation.create_party()
    for feature in running:
        active.features.append(feature)
        words.update(feature.words)
        feature.set_up()
    creation.equip_party()
    if start.carried:
        # Cards that give gold when picked have given it already.
        resource(Progression).gold = float(start.gold)
        checkpoints.resume(start.carried)
    resource(EventQueue).events.clear()
