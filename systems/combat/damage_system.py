"""A tick's hits on monsters, as one batch: every hit reads the state before any of them."""

import math

import numpy as np

from components.combat import CombatQueues, MonsterHits, Source, Spell, Targets, TriggerEvent
from components.ecs.table import Floats, Mask
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.events import MonstersDamaged, emit
from components.hero import Hero
from components.monsters import Bestiary
from components.run import RunStats
from data.content import Content
from systems.combat import statuses, targets
from systems.combat.knockback import knock_back
from systems.stats import chance, stat_values
from systems.system import System


class DamageSystem(System):
    def run(self, tick: int) -> None:
        queues = resource(CombatQueues)
        if not (queues.hits or queues.deferred_hits):
            return
        batch = _merged([*map(_found, queues.deferred_hits), *queues.hits])
        queues.hits, queues.deferred_hits = [], []
        for hits, found in list(filter(None, (_weigh(hits, tick) for hits in batch))):
            _land(hits, found, tick)


def _found(hits: MonsterHits) -> MonsterHits:
    """Turns the entities of hits that have waited into rows, leaving out those that have gone."""
    rows = resource(Monsters).rows(hits.whom)
    return _only(hits._replace(whom=rows), rows >= 0)


def _merged(queued: list[MonsterHits]) -> list[MonsterHits]:
    """A hundred explosions of one skill then cost as few numpy calls as one."""
    alike: dict[tuple[Source, int, bool], list[MonsterHits]] = {}
    for hits in queued:
        alike.setdefault((hits.source, hits.depth, hits.true_damage), []).append(hits)
    return [group[0] if len(group) == 1 else _joined(group) for group in alike.values()]


def _joined(group: list[MonsterHits]) -> MonsterHits:
    def column(name: str) -> Floats:
        return np.concatenate([np.full(len(h.whom), getattr(h, name)) for h in group])

    rows = np.concatenate([hits.whom for hits in group])
    damage, from_x, from_y = column("damage"), column("from_x"), column("from_y")
    return group[0]._replace(whom=rows, damage=damage, from_x=from_x, from_y=from_y)


def _weigh(hits: MonsterHits, tick: int) -> tuple[MonsterHits, Targets] | None:
    """Works out each hit's damage, and changes no monster."""
    monsters, source = resource(Monsters), hits.source
    there = monsters.hidden_until[hits.whom] <= tick
    if monsters.any_dead:
        there &= monsters.dead[hits.whom] == 0
    if isinstance(source, Spell) and source.skill.grounded:
        there &= ~resource(Bestiary).flies[monsters.kind[hits.whom]]
    if np.count_nonzero(there) < len(there):
        hits = _only(hits, there)
    if not len(rows := hits.whom):
        return None
    found, damage = targets.of_monsters(rows), hits.damage
    if not hits.true_damage and (isinstance(damage, np.ndarray) or damage):
        damage = damage * stat_values.attack_multiplier(source) * _crits(source, found)
        damage = damage * stat_values.stat_per_target("damage", source, found)
        damage = damage * statuses.factor("damage_taken", rows, tick)
        defence = monsters.defence[rows] * statuses.factor("defence", rows, tick)
        defence *= 1 - stat_values.stat_per_target("armour_pierce", source, found)
        par = resource(Content).rules.combat.par_defence
        damage = damage * par / (par + defence)
    if (resisted := resource(Bestiary).resistances.get(source.type)) is not None:
        damage = damage * resisted[monsters.kind[rows]]
    found.damage[:] = damage
    return hits, found


def _only(hits: MonsterHits, kept: Mask) -> MonsterHits:
    def part(values: Floats | float) -> Floats | float:
        return values[kept] if isinstance(values, np.ndarray) else values

    return hits._replace(
        whom=hits.whom[kept],
        damage=part(hits.damage),
        from_x=part(hits.from_x),
        from_y=part(hits.from_y),
    )


def _crits(source: Source, found: Targets) -> Floats | float:
    """Marks the critical hits, and gives what each is multiplied by."""
    if source.role in ("status", "tower"):
        return 1.0
    odds = stat_values.stat_per_target("crit_chance", source, found)
    found.crit[:] = chance.successes(f"crit {source.key}", odds, len(found.x))
    if not np.count_nonzero(found.crit):
        return 1.0
    return np.where(found.crit, stat_values.stat_per_target("crit_damage", source, found), 1.0)


def _land(hits: MonsterHits, found: Targets, tick: int) -> None:
    monsters, source, happenings = (
        resource(Monsters),
        hits.source,
        resource(CombatQueues).trigger_events,
    )
    rows = hits.whom
    alive = monsters.health[rows] > 0
    np.subtract.at(monsters.health, rows, found.damage)
    slain = (alive & (monsters.health[rows] <= 0)).nonzero()[0]
    # A monster that is hit twice dies once, and what is past its health is not counted.
    killing = dict(zip(rows[slain].tolist(), slain.tolist(), strict=True))
    overkill = [monsters.health.item(row) for row in killing]
    if dealt := math.fsum([(found.damage * alive).cumsum()[-1], *overkill]):
        emit(
            MonstersDamaged(
                source, found.entities, found.x, found.y, found.damage, found.crit, found.rank
            )
        )
        _credit(source, dealt)
        if source.role != "status":
            monsters.hit_at[rows] = tick
    if isinstance(source, Spell) and source.skill.knockback:
        force = source.skill.knockback * stat_values.stat("knockback", source)
        knock_back(rows, hits.from_x, hits.from_y, force)
    if source.role not in ("status", "monster"):
        happenings.append(TriggerEvent("hit", source, found, depth=hits.depth))
        happenings.append(TriggerEvent("strike", source, found, depth=hits.depth))
    if killing:
        killer = None if source.role == "monster" else source
        dead = found.take(np.array(list(killing.values())))
        happenings.append(TriggerEvent("kill", killer, dead, depth=hits.depth))


def _credit(source: Source, dealt: float) -> None:
    if source.role != "monster":
        totals = resource(RunStats).damage_dealt
        totals[source.key] = totals.get(source.key, 0.0) + dealt
        resource(Hero).pending_life_steal += dealt * stat_values.stat("life_steal", source)
