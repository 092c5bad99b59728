"""Fills an empty world with a run at its first tick."""

import esper

from components.choices import PendingChoices
from components.combat import CombatQueues, DiminishingReturns, SpellBook
from components.config import RunConfig
from components.draft import Deck, PerkHolder
from components.ecs.rng import RngStreams
from components.ecs.spawn import spawn_creatures
from components.ecs.tables import Allies, Monsters, Pickups, Shots
from components.ecs.world import resource
from components.events import EventQueue
from components.hero import Hero, SkillSlots
from components.loot import Combo, Progression
from components.monsters import Bestiary
from components.run import Clock, RunStats
from components.stats import ActiveEffects, StatSheet, TriggerState
from components.waves import Adaptive, WaveState
from data.content import Content
from data.schema.stats import Stat
from systems import checkpoints
from systems.draft import granting, owned_cards
from systems.siege import siege_rewards, siege_state
from systems.stats import stat_sheet
from systems.stats.stat_values import stat


def begin_run(content: Content, config: RunConfig) -> None:
    esper.create_entity(
        *(content, config, Clock(), RngStreams(config.seed), EventQueue(), RunStats()),
        *(Allies(), Monsters(), Shots(), Pickups(), Bestiary(content), SpellBook(), CombatQueues()),
        *(WaveState(number=config.start.wave - 1), Combo(), Adaptive()),
        *(PendingChoices(), Deck(banishes=content.rules.draft.banishes)),
    )
    _create_hero(content, config)
    if config.map:
        siege_state.lay_out(content, config)
        stat_sheet.rebuild()
        siege_rewards.earn(content.rules.siege.first_scrap)
    start = config.start
    kit = [(key, 1) for key in owned_cards.starting_kit(content, config.hero)]
    grants = () if start.carried else config.grants
    for key, level in (*(kit if start.build is None else start.build), *grants):
        granting.grant(key, level)
    resource(PerkHolder).picks.clear()
    resource(Hero).mana, resource(Hero).shield = stat("max_mana"), stat("max_shield")
    if start.carried:
        # Cards that give something when picked have given it already.
        resource(Progression).gold = float(start.gold)
        checkpoints.resume(start.carried)
    resource(EventQueue).events.clear()


def _create_hero(content: Content, config: RunConfig) -> None:
    hero, rules = content.hero[config.hero], content.rules.hero
    x = rules.anchor_x if config.anchored else rules.start_x
    body = {"health": hero.health, "max_health": hero.health, "size": rules.size}
    [entity] = spawn_creatures(resource(Allies), 1, x, 0, **body)
    base: dict[Stat, float] = {name: rule.base for name, rule in content.stat.items()}
    base |= {"max_health": hero.health, "attack": hero.attack}
    base |= {"defence": hero.defence, "move_speed": hero.speed}
    of_skills = (m for skill in content.skill.values() for m in skill.modifiers)
    for component in (
        Hero(config.hero, entity, content.rules.siege.right if config.map else rules.right),
        Progression(level=config.start.level, gold=float(config.start.gold)),
        StatSheet(base, tuple(filter(stat_sheet.is_conditional, of_skills))),
        *(PerkHolder(), ActiveEffects(), DiminishingReturns(), SkillSlots(), TriggerState()),
    ):
        esper.add_component(entity, component)
    stat_sheet.rebuild()
    granting.rebuild_skill_slots()
