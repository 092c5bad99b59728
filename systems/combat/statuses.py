"""Gives and ends statuses, and says what they do to monsters."""

from collections.abc import Iterator, Mapping
from typing import Literal

import esper
import numpy as np

from components.combat import CombatQueues, DiminishingReturns, Source, SpellBook, TriggerEvent
from components.ecs.table import Floats, Ints, Mask
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.events import StatusGained, emit
from components.hero import Hero
from components.legacy import LegacyRules
from components.monsters import Bestiary
from components.run import Clock
from components.stats import ActiveEffect, ActiveEffects, StatSheet
from components.units import ticks
from data.content import Content
from data.schema.fields import BOSS_RANK
from data.schema.stats import Stat
from systems import party
from systems.combat import spells, targets
from systems.maths import compound
from systems.stats import stat_sheet, stat_values


def source_of(name: str, hero: Hero, cause: Source | None = None) -> Source:
    """Returns a status as a source of damage. It belongs to the tower or the monster that caused
    it, and otherwise to the hero."""
    status = resource(Content).status[name]
    theirs = cause and cause.role in ("tower", "monster")
    if cause and theirs and not resource(LegacyRules).statuses_belong_to_hero:
        return spells.source(cause.owner, cause.key, cause.role, status.type, status.tags, name)
    return spells.source(hero, f"status.{name}", "status", status.type, status.tags, name)


def apply_to_hero(hero: Hero, name: str, seconds: float, stacks: int = 1) -> None:
    status, tick = resource(Content).status[name], resource(Clock).tick
    if status.holds:
        seconds = _diminished(hero.entity, seconds)
    if not ticks(seconds):
        return
    active = hero.get(ActiveEffects).active
    had = active.get(f"status.{name}", ActiveEffect(0, tick, 0))
    stacks = min(had.stacks + stacks, status.max_stacks)
    active[f"status.{name}"] = ActiveEffect(stacks, tick, max(had.until, tick + ticks(seconds)))
    if not had.stacks:
        emit(StatusGained(name, hero.seat))
    if not had.stacks or (stacks != had.stacks and status.modifiers):
        stat_sheet.rebuild(hero)
    if status.triggers and not had.stacks and not resource(LegacyRules).only_cards_fire_pick:
        gained = TriggerEvent("pick", hero, source_of(name, hero))
        resource(CombatQueues).trigger_events.append(gained)


def remove_from_hero(hero: Hero, name: str) -> int:
    """Returns the stacks that the hero had."""
    effect = hero.get(ActiveEffects).active.pop(f"status.{name}", None)
    if effect:
        stat_sheet.rebuild(hero)
    return effect.stacks if effect else 0


def cleanse_crowd_control(hero: Hero) -> None:
    for name, status in resource(Content).status.items():
        if status.holds:
            remove_from_hero(hero, name)


def apply_to_monsters(source: Source, rows: Ints, seconds: float, depth: int = 0) -> None:
    """`source` comes from `source_of`."""
    monsters, tick, name = resource(Monsters), resource(Clock).tick, source.status
    assert name
    rows = rows[~resource(Bestiary).shielded[monsters.variant[rows]]]
    if "ward" in resource(Bestiary).traits_seen and not resource(Content).status[name].breaks_wards:
        rows = rows[wards(rows) == 0]
    seconds *= spells.factor(source, "status_duration")
    heard = source.owner and "apply" in source.owner.get(StatSheet).triggers
    if source.owner and heard and len(fresh := rows[monsters.until(name)[rows] <= tick]):
        found = targets.of_monsters(np.unique(fresh))
        event = TriggerEvent("apply", source.owner, source, found, depth=depth)
        resource(CombatQueues).trigger_events.append(event)
    _note_source(name, source, rows)
    if _is_crowd_control(name, source):
        bosses = monsters.rank[rows] >= BOSS_RANK
        for row in sorted(set(rows[bosses].tolist())):
            shortened = _diminished(monsters.entity.item(row), seconds)
            monsters.apply_status(name, row, tick + ticks(shortened))
        rows = rows[~bosses]
    monsters.apply_status(name, rows, tick + ticks(seconds))


def bearers(name: str, tick: int) -> Iterator[tuple[Source, Mask]]:
    """Yields each source of a status, with the monsters that have it from that source."""
    monsters, sources = resource(Monsters), _sources(name)
    has = monsters.until(name) > tick
    if len(sources) == 1:
        yield sources[0], has
        return
    for index, source in enumerate(sources):
        yield source, has & (monsters.extra_column(f"source of {name}") == index)


def is_disabled(row: int, tick: int) -> bool:
    """As `disabled_mask`, for one monster, at a fraction of numpy's cost."""
    monsters = resource(Monsters)
    for name, last in monsters.status_last.items():
        if last > tick and monsters.until(name).item(row) > tick:
            sources = _sources(name)
            index = monsters.extra_column(f"source of {name}")[row] if len(sources) > 1 else 0
            if _is_crowd_control(name, sources[index]):
                return True
    return bool(monsters.dead.item(row))


def disabled_mask(tick: int) -> Mask:
    """Returns which monsters can neither move nor attack."""
    monsters, statuses = resource(Monsters), resource(Content).status
    disabled: Mask = monsters.dead > 0
    for name in monsters.statuses(tick):
        if not statuses[name].holds:
            continue
        for source, has in bearers(name, tick):
            if _is_crowd_control(name, source):
                disabled |= has
    return disabled


def factor(name: Stat, rows: Ints | slice | int, tick: int) -> Floats | float:
    """Returns what their statuses multiply a stat of these monsters by."""
    monsters, factors = resource(Monsters), _factors(name)
    active = (status for status in monsters.statuses(tick) if status in factors)
    return factor_among(name, {status: monsters.until(status)[rows] > tick for status in active})


def factor_among(name: Stat, bearers: Mapping[str, Mask]) -> Floats | float:
    """As `factor`, given which monsters have each status."""
    factors, product = _factors(name), None
    for status in bearers:
        if status in factors:
            own = np.where(bearers[status], factors[status], 1.0)
            product = own if product is None else product * own
    return 1.0 if product is None else product


def flagged(flag: Literal["stops_healing", "breaks_wards"], rows: Ints) -> Mask:
    """Returns which of these monsters have a status with that key."""
    monsters, tick = resource(Monsters), resource(Clock).tick
    found = np.zeros(len(rows), np.bool_)
    for name in monsters.statuses(tick):
        if getattr(resource(Content).status[name], flag):
            found |= monsters.until(name)[rows] > tick
    return found


def wards(rows: Ints) -> Floats:
    """Returns the ward that each of these monsters has just now."""
    own: Floats = resource(Bestiary).wards[resource(Monsters).kind[rows]]
    return own * ~flagged("breaks_wards", rows)


def _factors(name: Stat) -> dict[str, float]:
    known = resource(Bestiary).status_factors
    if name not in known:
        known[name] = {
            key: stat_values.monster_stat(1, name, status.modifiers)
            for key, status in resource(Content).status.items()
            if any(modifier.stat == name for modifier in status.modifiers)
        }
    return known[name]


def _is_crowd_control(name: str, source: Source) -> bool:
    """Whether this status stops a monster from moving, given its owner's perks."""
    return resource(Content).status[name].holds and spells.factor(source, "hold") > 0


def _sources(name: str) -> list[Source]:
    """The first hero's comes first, so that a run with no other source needs no column."""
    known = resource(SpellBook).status_sources
    if name not in known:
        known[name] = [source_of(name, party.leader())]
    return known[name]


def _note_source(name: str, source: Source, rows: Ints) -> None:
    """Only a status that hurts or stuns needs to know its source. The latest one counts."""
    status, monsters = resource(Content).status[name], resource(Monsters)
    if not (status.damage or status.holds):
        return
    if source not in (sources := _sources(name)):
        sources.append(source)
        monsters.add_column(f"source of {name}")
    if len(sources) > 1:
        monsters.extra_column(f"source of {name}")[rows] = sources.index(source)


def _diminished(entity: int, seconds: float) -> float:
    """Each stun is shorter than the last, until the victim has been free for a while."""
    rules, tick = resource(Content).rules.combat, resource(Clock).tick
    recent = esper.component_for_entity(entity, DiminishingReturns)
    if tick >= recent.free_at + ticks(rules.control_memory):
        recent.count = 0
    if recent.count >= rules.control_repeats:
        return 0.0
    seconds *= compound(rules.control_decay, recent.count)
    recent.count += 1
    recent.free_at = max(recent.free_at, tick + ticks(seconds))
    return seconds
