"""A tick's hits on monsters, as one batch: every hit reads the state before any of them."""

import math
from typing import NamedTuple

import numpy as np

from components.combat import Fray, Happening, Hits, Source, Spell, Targets
from components.events import Struck, tell
from components.hero import Hero
from components.monsters import Bestiary
from components.run import Tally
from components.store.crowd import Monsters
from components.store.table import Floats, Ints, Mask
from components.world import only
from data.content import Content
from systems.rules import chance, stats
from systems.rules.combat import statuses, targets
from systems.rules.combat.knockback import knock_back
from systems.system import System


class _Weighed(NamedTuple):
    hits: Hits
    rows: Ints
    targets: Targets


class DamageSystem(System):
    def run(self, tick: int) -> None:
        fray = only(Fray)
        if not fray.hits:
            return
        batch, fray.hits = _merged(fray.hits), []
        for weighed in [_weigh(hits, tick) for hits in batch]:
            if weighed:
                _land(*weighed, tick)


def _merged(queued: list[Hits]) -> list[Hits]:
    """A hundred explosions of one skill then cost as few numpy calls as one."""
    alike: dict[tuple[Source, int, bool], list[Hits]] = {}
    for hits in queued:
        alike.setdefault((hits.source, hits.depth, hits.settled), []).append(hits)
    return [group[0] if len(group) == 1 else _joined(group) for group in alike.values()]


def _joined(group: list[Hits]) -> Hits:
    def column(name: str) -> Floats:
        return np.concatenate([np.full(len(h.entities), getattr(h, name)) for h in group])

    entities = np.concatenate([hits.entities for hits in group])
    damage, from_x, from_y = column("damage"), column("from_x"), column("from_y")
    return group[0]._replace(entities=entities, damage=damage, from_x=from_x, from_y=from_y)


def _weigh(hits: Hits, tick: int) -> _Weighed | None:
    """Works out each hit's damage, and changes no monster."""
    monsters, source = only(Monsters), hits.source
    rows = monsters.rows(hits.entities)
    if not monsters.count:
        return None
    there = (rows >= 0) & (monsters.hidden_until[rows] <= tick) & (monsters.gone[rows] == 0)
    if not there.all():
        rows, hits = rows[there], _only(hits, there)
    if not len(rows):
        return None
    found, damage = targets.of_monsters(rows), hits.damage
    defence = monsters.defence[rows] * statuses.factor("defence", rows, tick)
    if not hits.settled and (isinstance(damage, np.ndarray) or damage):
        damage = damage * stats.might(source) * _crits(source, found)
        damage = damage * stats.against("damage", source, found)
        damage = damage * statuses.factor("damage_taken", rows, tick)
        defence = defence * (1 - stats.against("armour_pierce", source, found))
    if (resisted := only(Bestiary).resistances.get(source.type)) is not None:
        damage = damage * resisted[monsters.kind[rows]]
    par = only(Content).rules.combat.par_defence
    found.damage[:] = damage * par / (par + defence)
    return _Weighed(hits, rows, found)


def _only(hits: Hits, kept: Mask) -> Hits:
    def part(values: Floats | float) -> Floats | float:
        return values[kept] if isinstance(values, np.ndarray) else values

    return hits._replace(
        damage=part(hits.damage), from_x=part(hits.from_x), from_y=part(hits.from_y)
    )


def _crits(source: Source, found: Targets) -> Floats | float:
    """Marks the critical hits, and gives what each is multiplied by."""
    if source.role == "status":
        return 1.0
    odds = stats.against("crit_chance", source, found)
    each = odds.tolist() if isinstance(odds, np.ndarray) else [odds] * len(found.x)
    found.crit[:] = crits = chance.successes(f"crit {source.key}", each)
    return (
        np.where(found.crit, stats.against("crit_damage", source, found), 1.0)
        if any(crits)
        else 1.0
    )


def _land(hits: Hits, rows: Ints, found: Targets, tick: int) -> None:
    monsters, source, happenings = only(Monsters), hits.source, only(Fray).happenings
    alive = monsters.health[rows] > 0
    np.subtract.at(monsters.health, rows, found.damage)
    slain = (alive & (monsters.health[rows] <= 0)).nonzero()[0]
    # A monster that is hit twice dies once, and what is past its health is not counted.
    killing = dict(zip(rows[slain].tolist(), slain.tolist(), strict=True))
    overkill = [monsters.health.item(row) for row in killing]
    if dealt := math.fsum(found.damage[alive].tolist() + overkill):
        tell(Struck(source, found.entities, found.x, found.y, found.damage, found.crit, found.rank))
        _credit(source, dealt)
        if source.role != "status":
            monsters.hit_at[rows] = tick
    if isinstance(source, Spell) and source.skill.knockback:
        force = source.skill.knockback * stats.stat("knockback", source)
        knock_back(rows, hits.from_x, hits.from_y, force)
    if source.role not in ("status", "monster"):
        happenings.append(Happening("hit", source, found, depth=hits.depth))
        happenings.append(Happening("strike", source, found, depth=hits.depth))
    if killing:
        killer = None if source.role == "monster" else source
        dead = found.take(np.array(list(killing.values())))
        happenings.append(Happening("kill", killer, dead, depth=hits.depth))


def _credit(source: Source, dealt: float) -> None:
    if source.role != "monster":
        totals = only(Tally).damage_dealt
        totals[source.key] = totals.get(source.key, 0.0) + dealt
        only(Hero).stolen += dealt * stats.stat("life_steal", source)
