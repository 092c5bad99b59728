"""Applies a tick's hits on monsters as one batch: each reads the state before any of them."""

import math

import numpy as np

from components.combat import (
    CombatQueues,
    DeferredHits,
    MonsterHits,
    Source,
    Spell,
    Targets,
    TriggerEvent,
)
from components.ecs.table import Floats, Ints, Mask
from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.events import MonstersDamaged, emit
from components.hero import DamageLog, Deeds, Hero
from components.monsters import Bestiary, Boss
from data.content import Content
from systems import party
from systems.combat import statuses, targets
from systems.combat.armour import after_armour
from systems.combat.knockback import knock_back
from systems.stats import chance
from systems.stats.stat_values import attack_multiplier, stat, stat_per_target
from systems.system import System


class DamageSystem(System):
    def run(self, tick: int) -> None:
        queues = resource(CombatQueues)
        if not (queues.hits or queues.deferred_hits):
            return
        batch = _merged([*map(_to_rows, queues.deferred_hits), *queues.hits])
        queues.hits, queues.deferred_hits = [], []
        for hits, found in list(filter(None, (_compute(hits, tick) for hits in batch))):
            _apply(hits, found, tick)


def _to_rows(deferred: DeferredHits) -> MonsterHits:
    """Leaves out the monsters that have gone since."""
    source, entities, damage, depth, true_damage = deferred
    rows = resource(Monsters).rows(entities)
    return _filter(MonsterHits(source, rows, damage, 0.0, 0.0, depth, true_damage), rows >= 0)


def _merged(queued: list[MonsterHits]) -> list[MonsterHits]:
    """A hundred explosions of one skill then cost as few numpy calls as one."""
    alike: dict[tuple[Source, int, bool], list[MonsterHits]] = {}
    for hits in queued:
        alike.setdefault((hits.source, hits.depth, hits.true_damage), []).append(hits)
    return [group[0] if len(group) == 1 else _joined(group) for group in alike.values()]


def _joined(group: list[MonsterHits]) -> MonsterHits:
    def column(name: str) -> Floats:
        values = [getattr(hits, name) for hits in group]
        if not any(isinstance(value, np.ndarray) for value in values):
            return np.array(values).repeat(counts)
        return np.concatenate([np.full(*part) for part in zip(counts, values, strict=True)])

    counts = [len(hits.rows) for hits in group]
    rows = np.concatenate([hits.rows for hits in group])
    damage, from_x, from_y = column("damage"), column("from_x"), column("from_y")
    return group[0]._replace(rows=rows, damage=damage, from_x=from_x, from_y=from_y)


def _filter(hits: MonsterHits, kept: Mask) -> MonsterHits:
    def part(values: Floats | float) -> Floats | float:
        return values[kept] if isinstance(values, np.ndarray) else values

    return hits._replace(
        rows=hits.rows[kept],
        damage=part(hits.damage),
        from_x=part(hits.from_x),
        from_y=part(hits.from_y),
    )


def _compute(hits: MonsterHits, tick: int) -> tuple[MonsterHits, Targets] | None:
    """Works out each hit's damage, and changes no monster."""
    monsters, source = resource(Monsters), hits.source
    hittable = monsters.hidden_until[hits.rows] <= tick
    if isinstance(source, Spell) and source.skill.unearths:
        hittable[:] = True
    if monsters.any_dead:
        hittable &= monsters.dead[hits.rows] == 0
    if isinstance(source, Spell) and source.skill.grounded:
        hittable &= ~resource(Bestiary).flies[monsters.kind[hits.rows]]
    if np.count_nonzero(hittable) < len(hittable):
        hits = _filter(hits, hittable)
    if not len(rows := hits.rows):
        return None
    found, damage = targets.of_monsters(rows), hits.damage
    if not hits.true_damage and (isinstance(damage, np.ndarray) or damage):
        hero = source.owner or party.leader()
        damage = damage * attack_multiplier(hero, source) * _roll_crits(hero, source, found)
        damage = damage * stat_per_target(hero, "damage", source, found)
        damage = damage * statuses.factor_among("damage_taken", found.statuses)
        defence = monsters.defence[rows] * statuses.factor_among("defence", found.statuses)
        defence *= 1 - stat_per_target(hero, "armour_pierce", source, found)
        damage = after_armour(np.asarray(damage), defence)
    if (resisted := resource(Bestiary).resistances.get(source.type)) is not None:
        damage = damage * resisted[monsters.kind[rows]]
    if source.type != "physical" and "ward" in resource(Bestiary).traits_seen:
        damage = damage * (1 - statuses.wards(rows))
    found.damage[:] = damage
    for entity, boss in query(Boss):
        if boss.guarded or boss.worn != 1:
            found.damage[found.entities == entity] *= (1 - boss.guarded) * boss.worn
            found.damage[monsters.summoner[rows] == entity] *= boss.worn
    return hits, found


def _roll_crits(hero: Hero, source: Source, found: Targets) -> Floats | float:
    """Marks the critical hits, and returns what each hit is multiplied by."""
    if source.status or source.role == "tower":
        return 1.0
    odds = stat_per_target(hero, "crit_chance", source, found)
    found.crit[:] = chance.successes(hero, f"crit {source.key}", odds, len(found.x))
    if not np.count_nonzero(found.crit):
        return 1.0
    return np.where(found.crit, stat_per_target(hero, "crit_damage", source, found), 1.0)


def _apply(hits: MonsterHits, found: Targets, tick: int) -> None:
    monsters, events = resource(Monsters), resource(CombatQueues).trigger_events
    source, rows = hits.source, hits.rows
    hero = source.owner or party.leader()
    alive = monsters.health[rows] > 0
    np.subtract.at(monsters.health, rows, found.damage)
    killed = (alive & (monsters.health[rows] <= 0)).nonzero()[0]
    # A monster that is hit twice dies once, and what is past its health is not counted.
    killing = dict(zip(rows[killed].tolist(), killed.tolist(), strict=True))
    overkill = [monsters.health.item(row) for row in killing]
    if dealt := math.fsum([(found.damage * alive).cumsum()[-1], *overkill]):
        entities, x, y = found.entities, found.x, found.y
        chaff = monsters.chaff[rows] > 0
        emit(MonstersDamaged(source, entities, x, y, found.damage, found.crit, found.rank, chaff))
        if source.owner:
            _credit(source.owner, source, dealt)
            source.owner.get(Deeds).kills += len(killing)
        if not source.status:
            monsters.hit_at[rows] = tick
    if isinstance(source, Spell) and source.skill.unearths:
        monsters.hidden_until[rows] = 0
    if isinstance(source, Spell) and source.skill.knockback:
        force = source.skill.knockback * stat(hero, "knockback", source)
        knock_back(rows, hits.from_x, hits.from_y, force)
    if source.owner and not source.status:
        events.append(TriggerEvent("hit", hero, source, found, depth=hits.depth))
        events.append(TriggerEvent("strike", hero, source, found, depth=hits.depth))
    if killing and len(counted := _counted_kills(np.array([*killing.values()]), rows)):
        killer, dead = source if source.owner else None, found.take(counted)
        events.append(TriggerEvent("kill", hero, killer, dead, depth=hits.depth))


def _counted_kills(kills: Ints, rows: Ints) -> Ints:
    """Leaves out all but every few kills of chaff, or triggers would run away with the crowd."""
    chaff = resource(Monsters).chaff[rows[kills]]
    if not (count := np.count_nonzero(chaff)):
        return kills
    queues, every = resource(CombatQueues), resource(Content).rules.loot.chaff_per_kill
    counted: Ints = kills[(chaff == 0) | ((chaff.cumsum() + queues.chaff_killed) % every == 0)]
    queues.chaff_killed = (queues.chaff_killed + int(count)) % every
    return counted


def _credit(hero: Hero, source: Source, dealt: float) -> None:
    totals = hero.get(DamageLog).dealt
    totals[source.key] = totals.get(source.key, 0.0) + dealt
    hero.pending_life_steal += dealt * stat(hero, "life_steal", source)
