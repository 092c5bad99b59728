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
from systems.loot import landmarks


def begin_run(content: Content, config: RunConfig) -> None:
    start = config.start
    running, words, active = features.running(content, config), Words(), ActiveFeatures()
    add_resources(content, config, words, active, *_first_resources(content, config))
    for feature in running:
        for column in feature.columns:
            resource(column.table).add_column(column.name)
    creation.create_party()
    # Each becomes active only as it is set up, so that no hook runs before its state exists.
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


def _first_resources(content: Content, config: RunConfig) -> list[object]:
    """Returns the resources that every run has, whatever its features."""
    start, rules = config.start, content.rules
    field_rules = FieldRules(
        drops_to=rules.hero.right,
        landmarks_to=rules.hero.right - landmarks.MARGIN,
        hit_immunity=rules.hero.grace,
        melee_windup=rules.combat.blow_windup,
        combo_tiers=rules.loot.combo_tiers,
    )
    return [
        content.mode_on(config.mode, config.stage),
        LegacyRules.of(content.rules_version),
        field_rules,
        Clock(), RngStreams(config.seed), EventQueue(), Profiler(),
        RunStatus(), RunStats(), LastCheckpoint(),
        Allies(), Monsters(), Shots(), Pickups(), Bestiary(content), PickupKinds(content),
        Party(), HeroBounds(rules.hero.left, rules.hero.right, rules.hero.top), WorldSheet(),
        SpellBook(), CombatQueues(), WaveState(start.wave - 1, start.wave), Adaptive(),
        Progression(start.level, gold=float(start.gold)), Combo(), LandmarkTimers(), AdOffers(),
    ]  # fmt: skip
