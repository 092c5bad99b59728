"""Putting monsters on the field, as strong as the night has made them."""

import esper
import numpy as np

from components.combat import DiminishingReturns
from components.config import RunConfig
from components.ecs.spawn import spawn_creatures
from components.ecs.table import Ints
from components.ecs.tables import Monsters
from components.ecs.world import optional_resource, resource
from components.events import BossArrived, MonstersSpawned, emit
from components.hero import Hero
from components.loot import Progression
from components.monsters import Bestiary, Boss, Elite, Fleeing, Rare
from components.run import Clock, RunStats
from components.siege import Siege
from components.units import TICKS_PER_SECOND, ticks
from components.waves import Adaptive, SpawnGroup, WaveState
from data.content import Content
from data.schema.creatures import MonsterDef, VariantDef
from data.schema.fields import RANKS
from systems.maths import compound
from systems.siege import gear_rolls, lanes
from systems.stats.stat_values import monster_stat, stat
from systems.waves import wave_plan

MOST_STRENGTH = 1e12
"""Far past what any hero beats, and far short of what a float can hold."""
_PLAIN = VariantDef(name="-")


def curve(number: int) -> float:
    """How much stronger than in the first wave the monsters of this one are."""
    mode = wave_plan.mode()
    steps = (number - 1) // mode.step * mode.step if mode.curve == "stepped" else number - 1
    compounds = mode.curve == "exponential"
    grown = compound(1 + mode.growth, steps) if compounds else 1 + mode.growth * steps
    late = compound(1 + mode.late_growth, max(0, number - len(mode.waves)))
    return min(grown * late * wave_plan.wave_at(number).difficulty, MOST_STRENGTH)


def spawn(group: SpawnGroup, summoner: int = 0) -> list[int]:
    content, bestiary = resource(Content), resource(Bestiary)
    kind, monsters = content.monster[group.monster], resource(Monsters)
    variant = content.variant[group.variant] if group.variant else _PLAIN
    rank, count = content.rules.loot.ranks[kind.rank], len(group.x)
    number = max(1, resource(WaveState).number)
    strength, ease = curve(number), _ease()
    toughness = strength * ease * stat("monster_health") * (variant.shield or 1)
    health = max(1.0, monster_stat(kind.health, "max_health", variant.modifiers) * toughness)
    force = (1 + (strength - 1) * content.rules.waves.attack_share) * ease
    coin_share = wave_plan.wave_at(number).coin_share * variant.gold if kind.rank == "normal" else 1
    entities = spawn_creatures(
        monsters,
        count,
        group.x,
        group.y,
        health=health,
        max_health=health,
        healing_left=0 if variant.shield else health * content.rules.combat.mend_limit,
        size=kind.size * rank.scale,
        attack=monster_stat(kind.attack, "attack", variant.modifiers) * force,
        defence=monster_stat(kind.defence, "defence", variant.modifiers),
        speed=monster_stat(kind.speed, "move_speed", variant.modifiers) * stat("monster_speed"),
        xp=rank.xp * variant.xp * (content.rules.loot.summoned_xp if summoner else 1),
        coin_chance=0 if summoner else coin_share,
        target_distance=np.inf,
        target=resource(Hero).entity,
        kind=bestiary.index[group.monster],
        rank=RANKS.index(kind.rank),
        variant=bestiary.variant_ids.index(group.variant),
        carrier=np.arange(count) == 0 if variant.carries else 0,
        running=group.running,
        summoner=summoner,
        segment=lanes.first_segments(group, kind.flies) if optional_resource(Siege) else 0,
        cast_at=_first_casts(count) if kind.skills or kind.phases else 0,
    )
    if kind.rank != "normal" or kind.flees_after:
        for entity in entities:
            _distinguish(entity, group.monster, kind)
    tally = resource(RunStats)
    tally.spawned += count
    tally.peak_monsters = max(tally.peak_monsters, monsters.count)
    emit(MonstersSpawned(group, bool(summoner)))
    return entities


def _first_casts(count: int) -> Ints:
    """A second from now, spread over the next so that a group does not cast as one."""
    return np.arange(0, count * 7, 7) % TICKS_PER_SECOND + (resource(Clock).tick + TICKS_PER_SECOND)


def _ease() -> float:
    """What the hero's level, performance and gear, and the map, multiply new monsters by."""
    content, config, siege = resource(Content), resource(RunConfig), optional_resource(Siege)
    per_level = content.rules.adaptive.per_level if config.level_scaling else 0
    geared = 1 + gear_rolls.added_strength(content, config.gear)
    ease = (1 + per_level * (resource(Progression).level - 1)) * resource(Adaptive).factor
    return ease * geared * siege.map.strength if siege else ease


def _distinguish(entity: int, name: str, kind: MonsterDef) -> None:
    if kind.flees_after:
        esper.add_component(entity, Fleeing(resource(Clock).tick + ticks(kind.flees_after)))
    if kind.rank in ("boss", "elite_boss"):
        esper.add_component(entity, Boss(name))
        esper.add_component(entity, DiminishingReturns())
        emit(BossArrived(name))
    elif kind.rank != "normal":
        esper.add_component(entity, Elite(name) if kind.rank == "elite" else Rare(name))
