"""Puts monsters on the field, at the strength of the current wave."""

import esper
import numpy as np

from components.combat import DiminishingReturns
from components.config import RunConfig
from components.ecs.spawn import spawn_creatures
from components.ecs.table import Ints
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.events import BossArrived, MonstersSpawned, emit
from components.loot import Progression
from components.monsters import Bestiary, Boss, Elite, Fleeing, Rare
from components.run import Clock, RunStats
from components.units import TICKS_PER_SECOND, ticks
from components.waves import Adaptive, SpawnGroup, WaveState
from data.content import Content
from data.schema.creatures import MonsterDef, VariantDef
from data.schema.fields import RANKS
from systems import feature, party
from systems.maths import compound
from systems.stats.stat_values import monster_stat, world_stat
from systems.waves import wave_plan

MOST_STRENGTH = 1e12
"""Far past what any hero beats, and far short of what a float can hold."""
CHAFF_HEALTH = 0.01
"""So that any hit kills it."""
_NO_VARIANT = VariantDef(name="-")


def wave_strength(number: int) -> float:
    """Returns how much stronger than in the first wave the monsters of this one are."""
    mode = wave_plan.mode()
    steps = (number - 1) // mode.step * mode.step if mode.curve == "stepped" else number - 1
    compounds = mode.curve == "exponential"
    grown = compound(1 + mode.growth, steps) if compounds else 1 + mode.growth * steps
    late = compound(1 + mode.late_growth, wave_plan.past_authored(number))
    return min(grown * late * wave_plan.wave_at(number).difficulty, MOST_STRENGTH)


def health_in_wave(monster: str, number: int) -> float:
    """Returns the health that a plain one of these would have, if that wave began now."""
    kind, strength = resource(Content).monster[monster], wave_strength(number) * _strength_factor()
    return 1.0 if kind.chaff else max(1.0, kind.health * strength * world_stat("monster_health"))


def spawn_group(group: SpawnGroup, summoner: int = 0) -> list[int]:
    content, bestiary = resource(Content), resource(Bestiary)
    kind, monsters = content.monster[group.monster], resource(Monsters)
    variant = content.variant[group.variant] if group.variant else _NO_VARIANT
    rank, count = content.rules.loot.ranks[kind.rank], len(group.x)
    number = max(1, resource(WaveState).number)
    strength, factor = wave_strength(number), _strength_factor()
    toughness = strength * factor * world_stat("monster_health") * (variant.shield or 1)
    health = max(1.0, monster_stat(kind.health, "max_health", variant.modifiers) * toughness)
    health = CHAFF_HEALTH if kind.chaff else health
    wave = wave_plan.wave_at(number)
    force = (1 + (strength - 1) * content.rules.waves.attack_share) * factor * wave.attack
    coin_share = wave.coin_share * variant.gold if kind.rank == "normal" else 1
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
        speed=monster_stat(kind.speed, "move_speed", variant.modifiers)
        * world_stat("monster_speed"),
        xp=rank.xp * variant.xp * (content.rules.loot.summoned_xp if summoner else 1),
        coin_chance=0 if summoner else coin_share,
        target_distance=np.inf,
        target=party.leader().entity,
        kind=bestiary.index[group.monster],
        rank=RANKS.index(kind.rank),
        variant=bestiary.variant_ids.index(group.variant),
        carrier=np.arange(count) == 0 if variant.carries else 0,
        running=group.running,
        summoner=summoner,
        chaff=kind.chaff,
        cast_at=_first_casts(count) if kind.skills or kind.phases else 0,
    )
    for one in feature.active():
        one.on_spawn(group, slice(monsters.count - count, monsters.count))
    if kind.rank != "normal" or kind.flees_after:
        for entity in entities:
            _add_rank_components(entity, group.monster, kind)
    stats = resource(RunStats)
    stats.spawned += count
    stats.peak_monsters = max(stats.peak_monsters, monsters.count)
    emit(MonstersSpawned(group, bool(summoner)))
    return entities


def _first_casts(count: int) -> Ints:
    """A second from now, spread over the next so that a group does not cast as one."""
    return np.arange(0, count * 7, 7) % TICKS_PER_SECOND + (resource(Clock).tick + TICKS_PER_SECOND)


def _strength_factor() -> float:
    """Returns what the party's level, their performance and features multiply new monsters by."""
    scales = resource(RunConfig).level_scaling
    per_level = resource(Content).rules.adaptive.per_level if scales else 0
    factor = (1 + per_level * (resource(Progression).level - 1)) * resource(Adaptive).factor
    for one in feature.active():
        factor = one.monster_strength(factor)
    return factor


def _add_rank_components(entity: int, name: str, kind: MonsterDef) -> None:
    if kind.flees_after:
        esper.add_component(entity, Fleeing(resource(Clock).tick + ticks(kind.flees_after)))
    if kind.is_boss:
        esper.add_component(entity, Boss(name, born_at=resource(Clock).tick))
        esper.add_component(entity, DiminishingReturns())
        emit(BossArrived(name))
    elif kind.rank != "normal":
        esper.add_component(entity, Elite(name) if kind.rank == "elite" else Rare(name))
