"""Tests a condition against the hero, the source of an event, and each target."""

from collections.abc import Callable
from typing import Any, TypeGuard, get_args

import numpy as np

from components.combat import Source, Spell, Targets
from components.config import RunConfig
from components.ecs.table import Floats, Mask
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.hero import Hero
from components.loot import Combo, Progression
from components.monsters import Bestiary
from components.run import RunStats
from components.stats import ActiveEffects, StatSheet
from components.waves import WaveState
from data.schema.conditions import Condition
from data.schema.fields import COUNTER_PREFIX, RANKS, Threat
from data.schema.stats import Measure
from systems import party
from systems.feature import Words

_MEASURE_NAMES = frozenset(get_args(Measure))


HERO_TESTS: dict[str, Callable[[Hero, Any], bool]] = {
    "health_below": lambda hero, share: party.health_fraction(hero) < share,
    "health_at_least": lambda hero, share: party.health_fraction(hero) >= share,
    "mana_at_least": lambda hero, share: hero.mana >= share * hero.get(StatSheet).max_mana,
    "mana_below": lambda hero, share: hero.mana < share * hero.get(StatSheet).max_mana,
    "alone": lambda _, wanted: (len(party.heroes()) == 1) == wanted,
    "anchored": lambda _, wanted: resource(RunConfig).anchored == wanted,
    "on_stage": lambda _, wanted: (resource(RunConfig).stage is not None) == wanted,
    "shielded": lambda hero, wanted: (hero.shield > 0) == wanted,
    "moving": lambda hero, wanted: hero.moving == wanted,
    "has": lambda hero, wanted: hero.get(ActiveEffects).stacks(wanted[0]) >= wanted[1],
    "lacks": lambda hero, status: not hero.get(ActiveEffects).stacks(status),
    "combo_at_least": lambda _, count: resource(Combo).count >= count,
    "nearby_at_least": lambda hero, count: hero.nearby >= count,
    "from_wave": lambda _, number: resource(WaveState).number >= number,
}
MEASURES: dict[str, Callable[[Hero], float]] = {
    "level": lambda _: resource(Progression).level,
    "gold": lambda _: resource(Progression).gold,
    "combo": lambda _: resource(Combo).count,
    "missing_health": lambda hero: 1 - party.health_fraction(hero),
    "shield": lambda hero: hero.shield,
    "mana": lambda hero: hero.mana,
    "blocks": lambda hero: hero.blocks,
    "allies": lambda hero: int(np.count_nonzero(resource(Allies).summoner == hero.entity)),
    "nearby": lambda hero: hero.nearby,
    "wave": lambda _: resource(WaveState).number,
    "kills": lambda _: resource(RunStats).kills,
    "monsters": lambda _: resource(Monsters).count,
}


def of_hero(hero: Hero, when: Condition) -> bool:
    tests = resource(Words).conditions
    for word, value in when.hero_tests:
        if word not in tests or not tests[word](hero, value):
            return False
    return True


def of_source(when: Condition, source: Source | None) -> bool:
    if source is None:
        return False
    spell = source if isinstance(source, Spell) else None
    return not (
        (when.type and when.type != source.type)
        or (when.tag and when.tag not in source.tags)
        or (when.role and when.role != source.role)
        or (when.shape and (spell is None or when.shape != spell.skill.shape.kind))
        or (when.skill and (spell is None or when.skill not in (spell.id, spell.skill.counts_as)))
        or (when.status and when.status != source.status and source.key != f"status.{when.status}")
        or (when.pickup and source.key != f"pickup.{when.pickup}")
    )


def of_targets(hero: Hero, when: Condition, targets: Targets) -> Mask:
    passed = np.ones(len(targets.entities), np.bool_)
    if when.target_has:
        passed &= when.target_has in targets.statuses and targets.statuses[when.target_has]
    if when.target_lacks and when.target_lacks in targets.statuses:
        passed &= ~targets.statuses[when.target_lacks]
    if when.target_health_below is not None:
        passed &= targets.health_share < when.target_health_below
    if when.target_health_at_least is not None:
        passed &= targets.health_share >= when.target_health_at_least
    if when.target_rank is not None:
        passed &= np.array([rank in when.target_rank for rank in RANKS])[targets.rank]
    if when.target_threat:
        passed &= _have_threat(targets, when.target_threat)
    if when.target_lit is not None:
        passed &= _are_lit(targets) == when.target_lit
    if when.locked is not None:
        passed &= (targets.entities == hero.locked) == when.locked
    if when.crit is not None:
        passed &= targets.crit == when.crit
    if when.closer_than is not None and np.count_nonzero(passed):
        passed &= distances(hero, targets) <= when.closer_than
    if when.farther_than is not None and np.count_nonzero(passed):
        passed &= distances(hero, targets) > when.farther_than
    return passed


def _have_threat(targets: Targets, threat: Threat) -> Mask:
    monsters = resource(Monsters)
    rows = monsters.rows(targets.entities)
    found: Mask = rows >= 0
    found[rows >= 0] = resource(Bestiary).threats[threat][monsters.kind[rows[rows >= 0]]]
    return found


def _are_lit(targets: Targets) -> Mask:
    monsters = resource(Monsters)
    rows = monsters.rows(targets.entities)
    lit: Mask = rows < 0
    lit[rows >= 0] = monsters.unlit[rows[rows >= 0]] == 0
    return lit


def distances(hero: Hero, targets: Targets) -> Floats:
    x, y = party.position(hero)
    dx, dy = targets.x - x, targets.y - y
    away: Floats = np.sqrt(dx * dx + dy * dy)
    return away


def is_measure(name: str | None) -> TypeGuard[Measure]:
    return name in _MEASURE_NAMES or (name or "").startswith(COUNTER_PREFIX)


def measure(hero: Hero, name: str) -> float:
    """Returns a count that `per` or `of` names, such as the hero's level."""
    read = resource(Words).measures.get(name)
    return read(hero) if read else 0
