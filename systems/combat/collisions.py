"""A shot hits what it has just come to touch, so it needs no memory of whom it has pierced."""

import numpy as np

from components.combat import Fray, Hits, SpellBook, Wound
from components.events import Released, tell
from components.ground import Circle
from components.monsters import Bestiary
from components.siege import Siege
from components.store.crowd import Allies, Monsters, Shots
from components.store.grid import Grid, runs
from components.store.table import Floats, Ints, Mask
from components.world import maybe, only
from systems.system import System

FEW_PAIRS = 6000
"""Up to here, trying every pair takes fewer numpy calls than the grid does."""
LARGE = 8.0
"""The grid is searched for bodies up to this size; the few larger ones meet every shot."""


class CollisionSystem(System):
    def run(self, tick: int) -> None:
        shots, monsters = only(Shots), only(Monsters)
        if not shots.count:
            return
        friendly = ((shots.hostile | shots.gone) == 0).nonzero()[0]
        if len(friendly) < shots.count:
            _hit_ally(shots, 0)
            if siege := maybe(Siege):
                _hit_ally(shots, only(Allies).row(siege.lantern))
        if len(friendly) and monsters.count:
            shot, row = _touching(shots, monsters, friendly)
            if len(shot):
                _hit_monsters(shots, monsters, *_entering(shots, monsters, shot, row, tick))


def _touching(shots: Shots, monsters: Monsters, friendly: Ints) -> tuple[Ints, Ints]:
    """Pairs of rows (shot, monster), by shot."""
    x, y, size = shots.x[friendly], shots.y[friendly], shots.size[friendly]

    def among(rows: Ints | slice) -> tuple[Ints, ...]:
        dx, dy = monsters.x[rows] - x[:, None], monsters.y[rows] - y[:, None]
        return _within(dx, dy, monsters.size[rows] + size[:, None]).nonzero()

    if len(friendly) * monsters.count <= FEW_PAIRS:
        shot, row = among(slice(None))
        return friendly[shot], row
    about, row = Grid(monsters.x, monsters.y).near(x, y, size + LARGE)
    dx, dy, reach = monsters.x.take(row), monsters.y.take(row), monsters.size.take(row)
    small = reach <= LARGE
    dx -= x.repeat(about)
    dy -= y.repeat(about)
    reach += size.repeat(about)
    touch = (_within(dx, dy, reach) & small).nonzero()[0]
    shot, row = friendly.repeat(about).take(touch), row.take(touch)
    if len(large := (monsters.size > LARGE).nonzero()[0]):
        more_shots, more_rows = among(large)
        shot = np.concatenate((shot, friendly[more_shots]))
        order = shot.argsort(kind="stable")
        shot, row = shot[order], np.concatenate((row, large[more_rows]))[order]
    return shot, row


def _within(dx: Floats, dy: Floats, reach: Floats) -> Mask:
    """It works in its arguments, since fresh arrays of this size cost more than the sums do."""
    dx *= dx
    dy *= dy
    dx += dy
    reach *= reach
    return dx <= reach


def _entering(
    shots: Shots, monsters: Monsters, shot: Ints, row: Ints, tick: int
) -> tuple[Ints, Ints]:
    """The pairs that were apart a tick ago, as far as each shot's pierce goes."""
    new = (monsters.hidden_until <= tick).take(row)
    new &= monsters.entity.take(row) != shots.caster.take(shot)
    older = (shots.born_at.take(shot) < tick).nonzero()[0]
    flew, stood = shot[older], row[older]
    dx = monsters.last_x[stood] - shots.last_x[flew]
    dy = monsters.last_y[stood] - shots.last_y[flew]
    new[older[_within(dx, dy, monsters.size[stood] + shots.size[flew])]] = False
    shot, row = shot[new], row[new]
    touches = np.bincount(shot, minlength=shots.count)
    pierced = runs(touches.cumsum() - touches, np.minimum(touches, shots.hits_left))
    return shot[pierced], row[pierced]


def _hit_monsters(shots: Shots, monsters: Monsters, shot: Ints, row: Ints) -> None:
    if not len(shot):
        return
    shots.hits_left -= np.bincount(shot, minlength=shots.count)
    blocked = only(Bestiary).stops_shots[monsters.kind[row]] & (shots.orbit[shot] == 0)
    if len(spent := shot[(shots.hits_left[shot] <= 0) | blocked]):
        shots.end(spent)
    if np.count_nonzero(bursts := shots.splash[shot] > 0):
        for one in dict.fromkeys(shot[bursts].tolist()):
            _burst(shots, monsters, one, row[shot == one])
        shot, row = shot[~bursts], row[~bursts]
    # One number for each kind of hit: its spell, its depth and whether it is settled.
    batches = ((shots.spell * 16 + shots.depth) * 2 + shots.settled)[shot]
    while len(shot):
        same = batches == batches[0]
        _queue(shots, shot[same], row[same])
        shot, row, batches = shot[~same], row[~same], batches[~same]


def _burst(shots: Shots, monsters: Monsters, shot: int, touched: Ints) -> None:
    area = Circle(shots.x.item(shot), shots.y.item(shot), shots.splash.item(shot))
    caught = area.covers(monsters.x, monsters.y, monsters.size)
    caught[touched] = True
    rows = caught.nonzero()[0]
    _queue(shots, np.full(len(rows), shot), rows)
    spell = only(SpellBook).spells[shots.spell[shot]]
    tell(Released(spell, shots.caster.item(shot), area.x, area.y, area, moment="splash"))


def _queue(shots: Shots, shot: Ints, rows: Ints) -> None:
    first = shot[0]
    spell = only(SpellBook).spells[shots.spell[first]]
    origin = shots.last_x[shot], shots.last_y[shot]
    depth, settled = shots.depth.item(first), bool(shots.settled[first])
    only(Fray).hits.append(Hits(spell, rows, shots.damage[shot], *origin, depth, settled))


def _hit_ally(shots: Shots, row: int) -> None:
    allies = only(Allies)
    body = Circle(allies.x.item(row), allies.y.item(row), allies.size.item(row))
    hitting = body.covers(shots.x, shots.y, shots.size) & (shots.hostile > shots.gone)
    for shot in hitting.nonzero()[0].tolist():
        shots.end(shot)
        spell = only(SpellBook).spells[shots.spell[shot]]
        damage, caster = shots.damage.item(shot), shots.caster.item(shot)
        only(Fray).wounds.append(Wound(spell, allies.entity.item(row), damage, caster))
