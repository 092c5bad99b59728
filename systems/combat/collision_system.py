"""Shots hit monsters or allies, and are spent."""

import numpy as np

from components.areas import Circle
from components.combat import AllyHit, CombatQueues, MonsterHits, SpellBook
from components.ecs.table import Ints
from components.ecs.tables import Allies, Monsters, Shots
from components.ecs.world import resource
from components.events import SkillCast, emit
from components.monsters import Bestiary
from systems import feature
from systems.combat import areas, shot_collision
from systems.system import System


class CollisionSystem(System):
    def run(self, tick: int) -> None:
        shots, monsters = resource(Shots), resource(Monsters)
        if not shots.count:
            return
        friendly = ((shots.hostile | shots.dead) == 0).nonzero()[0]
        if len(friendly) < shots.count:
            for row in resource(Allies).stops_shots.nonzero()[0].tolist():
                _hit_ally(shots, row)
        if len(friendly) and monsters.count:
            _hit_monsters(shots, monsters, *shot_collision.find_hits(friendly, tick))


def _hit_monsters(shots: Shots, monsters: Monsters, shot: Ints, row: Ints) -> None:
    if not len(shot):
        return
    if np.count_nonzero(chaff := monsters.chaff[row] > 0):
        _queue_by_kind(shots, shot[chaff], row[chaff])
        shot, row = shot[~chaff], row[~chaff]
    if not len(shot):
        return
    hits = np.bincount(shot, minlength=shots.count)
    shots.hits_left -= hits
    fired = (hits > 0).nonzero()[0]
    blocked = shot[resource(Bestiary).stops_shots[monsters.kind[row]].nonzero()[0]]
    shots.mark_dead(fired[shots.hits_left[fired] <= 0])
    shots.mark_dead(blocked[shots.orbit[blocked] == 0])
    for active in feature.active():
        active.on_shots_hit(shot, row)
    if np.count_nonzero(shots.splash[fired]):
        splashes = shots.splash[shot] > 0
        for one in dict.fromkeys(shot[splashes].tolist()):
            _splash(shots, monsters, one, row[shot == one])
        shot, row = shot[~splashes], row[~splashes]
    _queue_by_kind(shots, shot, row)


def _queue_by_kind(shots: Shots, shot: Ints, row: Ints) -> None:
    # One number for each kind of hit: its spell, its depth (under 16) and its `true_damage`.
    batches = ((shots.spell * 16 + shots.depth) * 2 + shots.true_damage)[shot]
    while len(shot) and np.count_nonzero(other := batches != batches[0]):
        _queue(shots, shot[~other], row[~other])
        shot, row, batches = shot[other], row[other], batches[other]
    if len(shot):
        _queue(shots, shot, row)


def _splash(shots: Shots, monsters: Monsters, shot: int, touched: Ints) -> None:
    area = Circle(*shots.position(shot), shots.splash.item(shot))
    caught = area.covers(monsters.x, monsters.y, monsters.size)
    caught[touched] = True
    rows = caught.nonzero()[0]
    _queue(shots, np.full(len(rows), shot), rows)
    spell = resource(SpellBook).spells[shots.spell[shot]]
    areas.hit_scenery(spell, area)
    emit(SkillCast(spell, shots.caster.item(shot), area.x, area.y, area, moment="splash"))


def _queue(shots: Shots, shot: Ints, rows: Ints) -> None:
    first = shot[0]
    spell = resource(SpellBook).spells[shots.spell[first]]
    origin = shots.last_x[shot], shots.last_y[shot]
    depth, true_damage = shots.depth.item(first), bool(shots.true_damage[first])
    resource(CombatQueues).hits.append(
        MonsterHits(spell, rows, shots.damage[shot], *origin, depth, true_damage)
    )


def _hit_ally(shots: Shots, row: int) -> None:
    allies = resource(Allies)
    body = Circle(*allies.position(row), allies.size.item(row))
    hitting = body.covers(shots.x, shots.y, shots.size) & (shots.hostile > shots.dead)
    for shot in hitting.nonzero()[0].tolist():
        shots.mark_dead(shot)
        spell = resource(SpellBook).spells[shots.spell[shot]]
        damage, caster = shots.damage.item(shot), shots.caster.item(shot)
        resource(CombatQueues).ally_hits.append(
            AllyHit(spell, allies.entity.item(row), damage, caster)
        )
