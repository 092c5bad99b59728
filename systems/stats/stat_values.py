"""Works out stats from the sheets. Reading a stat never changes a run."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import Any, TypeGuard

import numpy as np

from components.combat import Source, Spell, Targets
from components.ecs.table import Floats
from components.ecs.world import resource
from components.hero import Hero
from components.stats import ModifierValue, StatSheet, WorldSheet
from components.units import METRE
from data.content import Content
from data.schema.effects import Modifier
from data.schema.fields import at
from data.schema.stats import WORLD_STATS, Stat
from systems import party
from systems.maths import clamp
from systems.stats import conditions

Part = tuple[str, Any, Any]
"""A modifier's op, its value, and whether it applies: as numbers, or as one for each target."""


def stat(hero: Hero, name: Stat, source: Source | None = None) -> float:
    """Returns the stat for hits from a source, without the modifiers that depend on the target."""
    sheet = hero.get(StatSheet)
    value = sheet.cache.get((name, source))
    if value is None:
        if name in WORLD_STATS:
            return world_stat(name)
        value = sheet.cache[name, source] = total(sheet, name, source)
    return value


def world_stat(name: Stat) -> float:
    """Returns one of the `WORLD_STATS`, to which every hero's cards contribute."""
    cache = resource(WorldSheet).cache
    if name not in cache:
        sheets = (hero.get(StatSheet) for hero in party.heroes())
        parts = [part for sheet in sheets for part in _parts(sheet, name, None)]
        cache[name] = _capped(name, combine(resource(Content).stat[name].base, parts))
    return cache[name]


def stat_per_target(hero: Hero, name: Stat, source: Source, targets: Targets) -> Floats | float:
    sheet = hero.get(StatSheet)
    if (name, source) not in sheet.depends_on_target:
        values = _applying(sheet, name, source)
        sheet.depends_on_target[name, source] = any(_needs_target(v.modifier) for v in values)
    if not sheet.depends_on_target[name, source]:
        return stat(hero, name, source)
    parts = (_part(sheet, value, targets) for value in _applying(sheet, name, source))
    rule = resource(Content).stat[name]
    capped: Floats = np.minimum(np.maximum(combine(sheet.base[name], parts), rule.least), rule.most)
    return capped


def attack_multiplier(hero: Hero, source: Source) -> float:
    """Returns what the hero's attack multiplies base damage by."""
    if source.role == "tower":
        return 1.0
    return stat(hero, "attack", source) / resource(Content).rules.combat.par_attack


def total(sheet: StatSheet, name: Stat, source: Source | None = None) -> float:
    """As `stat`, for any sheet and with no cache."""
    return _capped(name, combine(sheet.base[name], _parts(sheet, name, source)))


def modifier_value(modifier: Modifier, level: int) -> float:
    """Returns a modifier's value at a level or a number of stacks."""
    stacking = len(modifier.value) == 1 and modifier.op != "override"
    return modifier.value[0] * level if stacking else at(modifier.value, level)


def monster_stat(base: float, name: Stat, modifiers: Iterable[Modifier]) -> float:
    """Returns a monster's stat. Its modifiers have no levels and no conditions."""
    parts = [(m.op, m.value[0], 1) for m in modifiers if m.stat == name]
    return max(0.0, float(combine(base, parts) if parts else base))


def combine(base: float, parts: Iterable[Part]) -> Any:
    """Returns (base + Σ add) × (1 + Σ increase) × Π (1 + more), or the lowest override."""
    increase: Any = 1.0
    more: Any = 1.0
    override: Any = None
    for op, value, applies in parts:
        if op == "add":
            base = base + value * applies
        elif op == "increase":
            increase = increase + value * applies
        elif op == "more":
            more = more * (1 + value * applies)
        else:
            candidate = np.where(applies, value, inf)
            override = candidate if override is None else np.minimum(override, candidate)
    value = base * increase * more
    return value if override is None else np.where(override < inf, override, value)


def is_stat(name: str | None) -> TypeGuard[Stat]:
    return name in resource(Content).stat


def modifiers_of(sheet: StatSheet, name: Stat) -> list[ModifierValue]:
    """Returns all that this hero contributes to a stat, a world stat included."""
    if name in sheet.modifiers:
        return sheet.modifiers[name]
    return resource(WorldSheet).modifiers.get(sheet.hero, {}).get(name, [])


def _capped(name: Stat, value: Any) -> float:
    rule = resource(Content).stat[name]
    return clamp(float(value), rule.least, rule.most)


def _applying(sheet: StatSheet, name: Stat, source: Source | None) -> Iterator[ModifierValue]:
    values = modifiers_of(sheet, name)
    if source and source.role == "tower" and not resource(Content).stat[name].shared:
        values = [value for value in values if value.modifier.when.role == "tower"]
    if isinstance(source, Spell) and source.skill.modifiers and not source.hostile:
        own = (m for m in source.skill.modifiers if m.stat == name)
        values = values + [ModifierValue(m, modifier_value(m, source.level)) for m in own]
    for value in values:
        when, question = value.modifier.when, value.modifier.question
        if when.about_source and not conditions.of_source(when, source):
            continue
        if question in sheet.weights:
            sheet.weights_used.add(question)
        if sheet.weights.get(question, 1):
            yield value


def _needs_target(modifier: Modifier) -> bool:
    return modifier.when.about_target or modifier.per == "distance"


def _parts(sheet: StatSheet, name: Stat, source: Source | None) -> Iterator[Part]:
    values = _applying(sheet, name, source)
    return (_part(sheet, value) for value in values if not _needs_target(value.modifier))


def _part(sheet: StatSheet, given: ModifierValue, targets: Targets | None = None) -> Part:
    modifier = given.modifier
    value: Any = given.value
    if modifier.per:
        value = value * sheet.weights.get(modifier.question, 1)
        if targets is not None and modifier.per == "distance":
            value = value * conditions.distances(sheet.hero, targets) / METRE
        elif is_stat(modifier.per):
            sheet.converted.add(modifier.stat)
            value = value * _before_conversion(sheet, modifier.per, modifier.bonus_only)
        if modifier.most is not None:
            value = np.minimum(np.maximum(value, -modifier.most), modifier.most)
    if targets is not None and modifier.when.about_target:
        return modifier.op, value, conditions.of_targets(sheet.hero, modifier.when, targets)
    return modifier.op, value, 1


def _before_conversion(sheet: StatSheet, name: Stat, bonus_only: bool) -> float:
    """Leaves out overrides and other conversions, so that two stats cannot feed each other."""
    values = (
        value
        for value in _applying(sheet, name, None)
        if not (_needs_target(m := value.modifier) or m.op == "override" or is_stat(m.per))
    )
    base = sheet.base[name]
    result = float(combine(base, (_part(sheet, value) for value in values)))
    return max(0.0, result / base - 1 if bonus_only and base else result)
