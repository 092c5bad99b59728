"""Giving and ending statuses, and what they do to monsters."""

import esper
import numpy as np

from components.combat import CombatQueues, DiminishingReturns, Source, TriggerEvent
from components.ecs.table import Floats, Ints, Mask
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.events import StatusGained, emit
from components.hero import Hero
from components.monsters import Bestiary
from components.run import Clock
from components.stats import ActiveEffect, ActiveEffects, StatSheet
from components.units import ticks
from data.content import Content
from data.schema.fields import RANKS
from data.schema.stats import Stat
from systems.combat import spells, targets
from systems.maths import compound
from systems.stats import stat_sheet, stat_values

_BOSS = RANKS.index("boss")


def source_of(name: str) -> Source:
    status = resource(Content).status[name]
    return spells.source(f"status.{name}", "status", status.type, status.tags)


def apply_to_hero(name: str, seconds: float, stacks: int = 1) -> None:
    status, boons, tick = (
        resource(Content).status[name],
        resource(ActiveEffects).active,
        resource(Clock).tick,
    )
    if status.holds:
        seconds = _resisted(resource(Hero).entity, seconds)
    if not ticks(seconds):
        return
    had = boons.get(f"status.{name}", ActiveEffect(0, tick, 0))
    stacks = min(had.stacks + stacks, status.max_stacks)
    boons[f"status.{name}"] = ActiveEffect(stacks, tick, max(had.until, tick + ticks(seconds)))
    if not had.stacks:
        emit(StatusGained(name))
    if not had.stacks or (stacks != had.stacks and status.modifiers):
        stat_sheet.rebuild()


def remove_from_hero(name: str) -> int:
    """Gives the stacks that the hero had."""
    boon = resource(ActiveEffects).active.pop(f"status.{name}", None)
    if boon:
        stat_sheet.rebuild()
    return boon.stacks if boon else 0


def cleanse_crowd_control() -> None:
    for name, status in resource(Content).status.items():
        if status.holds:
            remove_from_hero(name)


def apply_to_monsters(name: str, rows: Ints, seconds: float, depth: int = 0) -> None:
    monsters, tick, source = resource(Monsters), resource(Clock).tick, source_of(name)
    rows = rows[~resource(Bestiary).shielded[monsters.variant[rows]]]
    seconds *= stat_values.stat("status_duration", source)
    if "apply" in resource(StatSheet).hooks and len(
        fresh := rows[monsters.until(name)[rows] <= tick]
    ):
        found = targets.of_monsters(np.unique(fresh))
        resource(CombatQueues).trigger_events.append(
            TriggerEvent("apply", source, found, depth=depth)
        )
    if holds(name):
        bosses = monsters.rank[rows] >= _BOSS
        for row in np.unique(rows[bosses]).tolist():
            monsters.apply_status(
                name, row, tick + ticks(_resisted(monsters.entity.item(row), seconds))
            )
        rows = rows[~bosses]
    monsters.apply_status(name, rows, tick + ticks(seconds))


def holds(name: str) -> bool:
    """Whether the status holds monsters in this hero's hands."""
    return resource(Content).status[name].holds and stat_values.stat("hold", source_of(name)) > 0


def is_disabled(row: int, tick: int) -> bool:
    """As `held`, for one monster, at a fraction of numpy's cost."""
    monsters = resource(Monsters)
    for name, last in monsters.status_last.items():
        if last > tick and monsters.until(name).item(row) > tick and holds(name):
            return True
    return bool(monsters.dead.item(row))


def disabled_mask(rows: Ints | slice, tick: int) -> Mask:
    monsters = resource(Monsters)
    stuck: Mask = monsters.dead[rows] > 0
    for name in monsters.statuses(tick):
        if holds(name):
            stuck = stuck | (monsters.until(name)[rows] > tick)
    return stuck


def factor(name: Stat, rows: Ints | slice | int, tick: int) -> Floats | float:
    """What their statuses multiply a stat of these monsters by."""
    monsters, content = resource(Monsters), resource(Content)
    product: Floats | float = 1.0
    for status in monsters.statuses(tick):
        modifiers = content.status[status].modifiers
        if any(modifier.stat == name for modifier in modifiers):
            has = monsters.until(status)[rows] > tick
            product = product * np.where(has, stat_values.monster_stat(1, name, modifiers), 1.0)
    return product


def _resisted(entity: int, seconds: float) -> float:
    """Each hold is shorter than the last, until the victim has been free for a while."""
    rules, tick = resource(Content).rules.combat, resource(Clock).tick
    resolve = esper.component_for_entity(entity, DiminishingReturns)
    if tick >= resolve.free_at + ticks(rules.control_memory):
        resolve.holds = 0
    if resolve.holds >= rules.control_repeats:
        return 0.0
    seconds *= compound(rules.control_decay, resolve.holds)
    resolve.holds += 1
    resolve.free_at = max(resolve.free_at, tick + ticks(seconds))
    return seconds
