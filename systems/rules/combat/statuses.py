"""Giving and ending statuses, and what they do to monsters."""

import esper
import numpy as np

from components.combat import Fray, Happening, Source
from components.events import StatusGained, tell
from components.hero import Boon, Boons, Hero, Resolve, Sheet
from components.monsters import Bestiary
from components.run import Clock
from components.store.crowd import Monsters
from components.store.table import Floats, Ints, Mask
from components.world import only, ticks
from data.content import Content
from data.schema.fields import RANKS
from data.schema.stats import Stat
from systems.rules import sheets, stats
from systems.rules.combat import spells, targets
from systems.rules.maths import compound

_BOSS = RANKS.index("boss")


def source_of(name: str) -> Source:
    status = only(Content).status[name]
    return spells.source(f"status.{name}", "status", status.type, status.tags)


def give_hero(name: str, seconds: float, stacks: int = 1) -> None:
    status, boons, tick = only(Content).status[name], only(Boons).active, only(Clock).tick
    if status.holds:
        seconds = _resisted(only(Hero).entity, seconds)
    if not ticks(seconds):
        return
    had = boons.get(f"status.{name}", Boon(0, tick, 0))
    stacks = min(had.stacks + stacks, status.max_stacks)
    boons[f"status.{name}"] = Boon(stacks, tick, max(had.until, tick + ticks(seconds)))
    if not had.stacks:
        tell(StatusGained(name))
    if not had.stacks or (stacks != had.stacks and status.modifiers):
        sheets.rebuild()


def take_from_hero(name: str) -> int:
    """Gives the stacks that the hero had."""
    boon = only(Boons).active.pop(f"status.{name}", None)
    if boon:
        sheets.rebuild()
    return boon.stacks if boon else 0


def free_hero() -> None:
    for name, status in only(Content).status.items():
        if status.holds:
            take_from_hero(name)


def give_monsters(name: str, rows: Ints, seconds: float, depth: int = 0) -> None:
    monsters, tick, source = only(Monsters), only(Clock).tick, source_of(name)
    rows = rows[~only(Bestiary).shielded[monsters.variant[rows]]]
    seconds *= stats.stat("status_duration", source)
    if "apply" in only(Sheet).hooks and len(fresh := rows[monsters.until(name)[rows] <= tick]):
        found = targets.of_monsters(np.unique(fresh))
        only(Fray).happenings.append(Happening("apply", source, found, depth=depth))
    if holds(name):
        bosses = monsters.rank[rows] >= _BOSS
        for row in np.unique(rows[bosses]).tolist():
            monsters.afflict(name, row, tick + ticks(_resisted(monsters.entity.item(row), seconds)))
        rows = rows[~bosses]
    monsters.afflict(name, rows, tick + ticks(seconds))


def holds(name: str) -> bool:
    """Whether the status holds monsters in this hero's hands."""
    return only(Content).status[name].holds and stats.stat("hold", source_of(name)) > 0


def is_held(row: int, tick: int) -> bool:
    """As `held`, for one monster, at a fraction of numpy's cost."""
    monsters = only(Monsters)
    for name, last in monsters.status_last.items():
        if last > tick and monsters.until(name).item(row) > tick and holds(name):
            return True
    return bool(monsters.gone.item(row))


def held(rows: Ints | slice, tick: int) -> Mask:
    monsters = only(Monsters)
    stuck: Mask = monsters.gone[rows] > 0
    for name in monsters.statuses(tick):
        if holds(name):
            stuck = stuck | (monsters.until(name)[rows] > tick)
    return stuck


def factor(name: Stat, rows: Ints | slice | int, tick: int) -> Floats | float:
    """What their statuses multiply a stat of these monsters by."""
    monsters, content = only(Monsters), only(Content)
    product: Floats | float = 1.0
    for status in monsters.statuses(tick):
        modifiers = content.status[status].modifiers
        if any(modifier.stat == name for modifier in modifiers):
            has = monsters.until(status)[rows] > tick
            product = product * np.where(has, stats.plain(1, name, modifiers), 1.0)
    return product


def _resisted(entity: int, seconds: float) -> float:
    """Each hold is shorter than the last, until the victim has been free for a while."""
    rules, tick = only(Content).rules.combat, only(Clock).tick
    resolve = esper.component_for_entity(entity, Resolve)
    if tick >= resolve.free_at + ticks(rules.control_memory):
        resolve.holds = 0
    if resolve.holds >= rules.control_repeats:
        return 0.0
    seconds *= compound(rules.control_decay, resolve.holds)
    resolve.holds += 1
    resolve.free_at = max(resolve.free_at, tick + ticks(seconds))
    return seconds
