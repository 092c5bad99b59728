"""Putting monsters on the field, as strong as the night has made them."""

import esper
import numpy as np

from components.config import RunConfig
from components.events import BossArrived, Spawned, tell
from components.hero import Hero, Purse, Resolve
from components.monsters import Bestiary, Boss, Elite, Fleeing, Rare
from components.run import Adaptive, Clock, Group, Night, Tally
from components.siege import Siege
from components.store.crowd import Monsters
from components.store.table import Ints
from components.world import TICKS_PER_SECOND, create, maybe, only, ticks
from data.content import Content
from data.schema.creatures import Monster, Variant
from data.schema.fields import RANKS
from systems.rules.maths import compound
from systems.rules.night import plans
from systems.rules.siege import lanes, loot
from systems.rules.stats import plain, stat

MOST_STRENGTH = 1e12
"""Far past what any hero beats, and far short of what a float can hold."""
_PLAIN = Variant(name="-")


def curve(number: int) -> float:
    """How much stronger than in the first wave the monsters of this one are."""
    mode = plans.mode()
    steps = (number - 1) // mode.step * mode.step if mode.curve == "stepped" else number - 1
    compounds = mode.curve == "exponential"
    grown = compound(1 + mode.growth, steps) if compounds else 1 + mode.growth * steps
    late = compound(1 + mode.late_growth, max(0, number - len(mode.waves)))
    return min(grown * late * plans.wave_at(number).difficulty, MOST_STRENGTH)


def spawn(group: Group, summoner: int = 0) -> list[int]:
    content, bestiary = only(Content), only(Bestiary)
    kind, monsters = content.monster[group.monster], only(Monsters)
    variant = content.variant[group.variant] if group.variant else _PLAIN
    rank, count = content.rules.loot.ranks[kind.rank], len(group.x)
    number = max(1, only(Night).number)
    strength, ease = curve(number), _ease()
    toughness = strength * ease * stat("monster_health") * (variant.shield or 1)
    health = max(1.0, plain(kind.health, "max_health", variant.modifiers) * toughness)
    force = (1 + (strength - 1) * content.rules.waves.attack_share) * ease
    coin_share = plans.wave_at(number).coin_share * variant.gold if kind.rank == "normal" else 1
    entities = create(
        monsters,
        count,
        group.x,
        group.y,
        health=health,
        max_health=health,
        mendable=0 if variant.shield else health * content.rules.combat.mend_limit,
        size=kind.size * rank.scale,
        attack=plain(kind.attack, "attack", variant.modifiers) * force,
        defence=plain(kind.defence, "defence", variant.modifiers),
        speed=plain(kind.speed, "move_speed", variant.modifiers) * stat("monster_speed"),
        xp=rank.xp * variant.xp * (content.rules.loot.summoned_xp if summoner else 1),
        coin_chance=0 if summoner else coin_share,
        gap=np.inf,
        quarry=only(Hero).entity,
        kind=bestiary.index[group.monster],
        rank=RANKS.index(kind.rank),
        variant=bestiary.variant_ids.index(group.variant),
        carrier=np.arange(count) == 0 if variant.carries else 0,
        running=group.running,
        summoner=summoner,
        leg=lanes.first_legs(group, kind.flies) if maybe(Siege) else 0,
        cast_at=_first_casts(count) if kind.skills or kind.phases else 0,
    )
    if kind.rank != "normal" or kind.flees_after:
        for entity in entities:
            _distinguish(entity, group.monster, kind)
    tally = only(Tally)
    tally.spawned += count
    tally.peak_monsters = max(tally.peak_monsters, monsters.count)
    tell(Spawned(group, bool(summoner)))
    return entities


def _first_casts(count: int) -> Ints:
    """A second from now, spread over the next so that a group does not cast as one."""
    return np.arange(0, count * 7, 7) % TICKS_PER_SECOND + (only(Clock).tick + TICKS_PER_SECOND)


def _ease() -> float:
    """What the hero's level, performance and gear, and the map, multiply new monsters by."""
    content, config, siege = only(Content), only(RunConfig), maybe(Siege)
    per_level = content.rules.adaptive.per_level if config.level_scaling else 0
    geared = 1 + loot.added_strength(content, config.gear)
    ease = (1 + per_level * (only(Purse).level - 1)) * only(Adaptive).factor
    return ease * geared * siege.map.strength if siege else ease


def _distinguish(entity: int, name: str, kind: Monster) -> None:
    if kind.flees_after:
        esper.add_component(entity, Fleeing(only(Clock).tick + ticks(kind.flees_after)))
    if kind.rank in ("boss", "elite_boss"):
        esper.add_component(entity, Boss(name))
        esper.add_component(entity, Resolve())
        tell(BossArrived(name))
    elif kind.rank != "normal":
        esper.add_component(entity, Elite(name) if kind.rank == "elite" else Rare(name))
