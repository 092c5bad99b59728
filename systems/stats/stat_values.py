"""Works out the hero's stats from their sheet. Reading a stat never changes a run."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import Any, TypeGuard

import numpy as np

from components.combat import Source, Spell, Targets
from components.ecs.table import Floats
from components.ecs.world import resource
from components.stats import ModifierValue, StatSheet
from components.units import METRE
from data.content import Content
from data.schema.effects import Modifier
from data.schema.fields import at
from data.schema.stats import Stat
from systems.maths import clamp
from systems.stats import conditions


def stat(name: Stat, source: Source | None = None) -> float:
    """The stat for hits from this source, leaving out modifiers that depend on the target."""
    sheet = resource(StatSheet)
    value = sheet.values.get((name, source))
    if value is None:
        value = sheet.values[name, source] = total(sheet, name, source)
    return value


def stat_per_target(name: Stat, source: Source, targets: Targets) -> Floats | float:
    """The stat for a hit on each target."""
    sheet = resource(StatSheet)
    if (name, source) not in sheet.aimed:
        terms = _terms(sheet, name, source)
        sheet.aimed[name, source] = any(_aimed(term.modifier) for term in terms)
    if not sheet.aimed[name, source]:
        return stat(name, source)
    parts = (_part(sheet, term, targets) for term in _terms(sheet, name, source))
    rule = resource(Content).stat[name]
    capped: Floats = np.minimum(np.maximum(combine(sheet.base[name], parts), rule.least), rule.most)
    return capped


def attack_multiplier(source: Source) -> float:
    """What the hero's attack multiplies base damage by."""
    if source.role == "tower":
        return 1.0
    return stat("attack", source) / resource(Content).rules.combat.par_attack


def total(sheet: StatSheet, name: Stat, source: Source | None = None) -> float:
    terms = (term for term in _terms(sheet, name, source) if not _aimed(term.modifier))
    value = combine(sheet.base[name], (_part(sheet, term) for term in terms))
    rule = resource(Content).stat[name]
    return clamp(float(value), rule.least, rule.most)


def modifier_value(modifier: Modifier, level: int) -> float:
    """A modifier's value at a level or a number of stacks."""
    stacking = len(modifier.value) == 1 and modifier.op != "override"
    return modifier.value[0] * level if stacking else at(modifier.value, level)


def monster_stat(base: float, name: Stat, modifiers: Iterable[Modifier]) -> float:
    """A monster's stat: its modifiers have no levels and no conditions."""
    parts = [(m.op, m.value[0], 1) for m in modifiers if m.stat == name]
    return max(0.0, float(combine(base, parts) if parts else base))


def combine(base: float, parts: Iterable[tuple[str, Any, Any]]) -> Any:
    """Each part is (op, value, whether it applies), as numbers or as one for each target."""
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


def _terms(sheet: StatSheet, name: Stat, source: Source | None) -> Iterator[ModifierValue]:
    terms = sheet.terms.get(name, [])
    if source and source.role == "tower" and not resource(Content).stat[name].shared:
        terms = [term for term in terms if term.modifier.when.role == "tower"]
    if isinstance(source, Spell) and source.skill.modifiers and not source.hostile:
        own = (m for m in source.skill.modifiers if m.stat == name)
        terms = terms + [
            ModifierValue(modifier, modifier_value(modifier, source.level)) for modifier in own
        ]
    for term in terms:
        when = term.modifier.when
        live = sheet.weights.get(id(term.modifier), 1)
        if live and (not when.about_source or conditions.of_source(when, source)):
            yield term


def _aimed(modifier: Modifier) -> bool:
    return modifier.when.about_target or modifier.per == "distance"


def _part(
    sheet: StatSheet, term: ModifierValue, targets: Targets | None = None
) -> tuple[str, Any, Any]:
    modifier = term.modifier
    value: Any = term.value
    if modifier.per:
        value = value * sheet.weights.get(id(modifier), 1)
        if targets is not None and modifier.per == "distance":
            value = value * conditions.distances(targets) / METRE
        elif is_stat(modifier.per):
            value = value * _before_conversion(sheet, modifier.per, modifier.bonus_only)
        if modifier.most is not None:
            value = np.minimum(np.maximum(value, -modifier.most), modifier.most)
    if targets is not None and modifier.when.about_target:
        return modifier.op, value, conditions.of_targets(modifier.when, targets)
    return modifier.op, value, 1


def _before_conversion(sheet: StatSheet, name: Stat, bonus_only: bool) -> float:
    """Leaves out overrides and other conversions, so that two stats cannot feed each other."""
    terms = (
        term
        for term in _terms(sheet, name, None)
        if not (_aimed(m := term.modifier) or m.op == "override" or is_stat(m.per))
    )
    base = sheet.base[name]
    value = float(combine(base, (_part(sheet, term) for term in terms)))
    return max(0.0, value / base - 1 if bonus_only and base else value)
