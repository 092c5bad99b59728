"""Monsters with no health left die, and drop their loot."""

import numpy as np

from components.combat import GroundEffect, Telegraph
from components.ecs.rng import RngStreams
from components.ecs.spawn import despawn
from components.ecs.table import Ints
from components.ecs.tables import Monsters, Shots
from components.ecs.world import query, resource
from components.events import ComboReached, MonstersKilled, emit
from components.legacy import LegacyRules
from components.loot import Combo
from components.monsters import Bestiary
from components.run import FieldRules, RunStats
from components.units import ticks
from data.content import Content
from data.schema.fields import RANKS
from systems.combat import casting
from systems.loot import drops, landmarks
from systems.monsters import monster_casts
from systems.system import System

COIN_OFFSET = 5.0
"""A coin lands this far from the XP, so that both are seen."""


class DeathSystem(System):
    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        rows = (monsters.health <= 0).nonzero()[0]
        if not len(rows):
            return
        monsters.mark_dead(rows)
        x, y, kind = monsters.x[rows], monsters.y[rows], monsters.kind[rows]
        rank, variant = monsters.rank[rows], monsters.variant[rows]
        emit(MonstersKilled(x, y, kind, rank, variant))
        _count_kills(len(rows), tick)
        _drop_xp(monsters, rows)
        _drop_coins(monsters, rows[rank == 0])
        special = (rank > 0) | (variant > 0) | resource(Bestiary).has_death_skill[kind]
        for row in rows[special].tolist():
            _on_death(monsters, row)


def _count_kills(kills: int, tick: int) -> None:
    combo, stats, rules = resource(Combo), resource(RunStats), resource(Content).rules.loot
    before = combo.count
    combo.count += kills
    combo.breaks_at = tick + ticks(rules.combo_seconds)
    stats.kills += kills
    stats.best_combo = max(stats.best_combo, combo.count)
    for tier, needed in enumerate(resource(FieldRules).combo_tiers, 1):
        if before < needed <= combo.count:
            emit(ComboReached(needed, tier))


def _drop_xp(monsters: Monsters, rows: Ints) -> None:
    if not resource(LegacyRules).empty_xp_pickups:
        rows = rows[monsters.xp[rows] > 0]
    name = resource(Content).rules.loot.xp
    drops.drop_pickups(name, monsters.x[rows], monsters.y[rows], monsters.xp[rows])


def _drop_coins(monsters: Monsters, rows: Ints) -> None:
    rules, rng = resource(Content).rules.loot, resource(RngStreams).loot
    rows = rows[rng.rolls(len(rows)) < monsters.coin_chance[rows]]
    if not len(rows):
        return
    x, y = monsters.x[rows] + COIN_OFFSET, monsters.y[rows]
    drops.drop_pickups(rules.coin, x, y, rules.ranks["normal"].gold)
    for index in (rng.rolls(len(rows)) < rules.rare_drop_chance).nonzero()[0].tolist():
        landmarks.place_landmark(rules.rare_drop, x.item(index), y.item(index))


def _on_death(monsters: Monsters, row: int) -> None:
    content, bestiary = resource(Content), resource(Bestiary)
    kind, variant = bestiary.kinds[monsters.kind[row]], bestiary.variants[monsters.variant[row]]
    x, y = monsters.position(row)
    rank = content.rules.loot.ranks[RANKS[monsters.rank[row]]]
    if kind.rank != "normal" and rank.gold and monsters.coin_chance[row]:
        drops.drop_pickups(
            content.rules.loot.coin, np.array([x + COIN_OFFSET]), np.array([y]), rank.gold
        )
    for name, odds in rank.leaves.items():
        if resource(RngStreams).loot.roll() < odds:
            landmarks.place_landmark(name, x, y)
    if variant and variant.carries and monsters.carrier[row]:
        drops.drop_pickups(variant.carries, np.array([x - COIN_OFFSET]), np.array([y]), 1.0)
    if kind.is_boss and not resource(LegacyRules).boss_attacks_stay:
        _end_attacks(monsters.entity.item(row))
    for skill in filter(None, (kind.on_death, variant and variant.on_death)):
        cast = monster_casts.cast_by(row, skill)
        harmless = cast.spell.skill.shape.kind in ("summon", "heal", "self")
        casting.begin(cast, 0 if harmless else content.rules.combat.blow_windup)


def _end_attacks(boss: int) -> None:
    attacks: list[tuple[int, GroundEffect | Telegraph]] = [*query(GroundEffect), *query(Telegraph)]
    for entity, attack in attacks:
        if attack.cast.caster == boss:
            despawn(entity)
    monsters, shots = resource(Monsters), resource(Shots)
    monsters.health[monsters.summoner == boss] = 0
    shots.mark_dead(((shots.caster == boss) & (shots.hostile > 0)).nonzero()[0])
