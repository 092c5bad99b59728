"""Monsters with no health left die, and leave what they are worth."""

import numpy as np

from components.dice import Dice
from components.events import ComboReached, Slain, tell
from components.monsters import Bestiary
from components.run import Combo, Tally
from components.store.crowd import Monsters
from components.store.table import Ints
from components.world import only, ticks
from data.content import Content
from data.schema.fields import RANKS
from systems.rules.combat import casting, hostile
from systems.rules.night import drops
from systems.system import System

BESIDE = 5.0
"""A coin lands this far from the orb, so that both are seen."""


class DeathSystem(System):
    def run(self, tick: int) -> None:
        monsters = only(Monsters)
        rows = (monsters.health <= 0).nonzero()[0]
        if not len(rows):
            return
        monsters.end(rows)
        x, y, kind = monsters.x[rows], monsters.y[rows], monsters.kind[rows]
        rank, variant = monsters.rank[rows], monsters.variant[rows]
        tell(Slain(x, y, kind, rank, variant))
        _count(len(rows), tick)
        drops.scatter(only(Content).rules.loot.xp, x, y, monsters.xp[rows])
        _drop_coins(monsters, rows[rank == 0])
        for row in rows[(rank > 0) | (variant > 0) | only(Bestiary).dies_loudly[kind]].tolist():
            _last_words(monsters, row)


def _count(kills: int, tick: int) -> None:
    combo, tally, rules = only(Combo), only(Tally), only(Content).rules.loot
    before = combo.count
    combo.count += kills
    combo.breaks_at = tick + ticks(rules.combo_seconds)
    tally.kills += kills
    tally.best_combo = max(tally.best_combo, combo.count)
    for tier, needed in enumerate(rules.combo_tiers, 1):
        if before < needed <= combo.count:
            tell(ComboReached(needed, tier))


def _drop_coins(monsters: Monsters, rows: Ints) -> None:
    rules, stream = only(Content).rules.loot, only(Dice).loot
    rows = rows[stream.rolls(len(rows)) < monsters.coin_chance[rows]]
    if not len(rows):
        return
    x, y = monsters.x[rows] + BESIDE, monsters.y[rows]
    drops.scatter(rules.coin, x, y, rules.ranks["normal"].gold)
    for index in (stream.rolls(len(rows)) < rules.rare_drop_chance).nonzero()[0].tolist():
        drops.place(rules.rare_drop, x.item(index), y.item(index))


def _last_words(monsters: Monsters, row: int) -> None:
    content, bestiary = only(Content), only(Bestiary)
    kind, variant = bestiary.kinds[monsters.kind[row]], bestiary.variants[monsters.variant[row]]
    x, y = monsters.x.item(row), monsters.y.item(row)
    rank = content.rules.loot.ranks[RANKS[monsters.rank[row]]]
    if kind.rank != "normal" and rank.gold and monsters.coin_chance[row]:
        drops.scatter(content.rules.loot.coin, np.array([x + BESIDE]), np.array([y]), rank.gold)
    for name, odds in rank.leaves.items():
        if only(Dice).loot.roll() < odds:
            drops.place(name, x, y)
    if variant and variant.carries and monsters.carrier[row]:
        drops.scatter(variant.carries, np.array([x - BESIDE]), np.array([y]), 1.0)
    for skill in filter(None, (kind.on_death, variant and variant.on_death)):
        cast = hostile.cast_by(row, skill)
        harmless = cast.spell.skill.shape.kind in ("summon", "heal", "self")
        casting.begin(cast, 0 if harmless else content.rules.combat.blow_windup)
