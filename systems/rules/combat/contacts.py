"""A shot hits what it has just come to touch, so it needs no memory of whom it has pierced."""

from collections.abc import Iterator

import numpy as np

from components.store.crowd import Monsters, Shots
from components.store.grid import Grid, runs
from components.store.table import Floats, Ints, Mask
from components.world import only

FEW_PAIRS = 6000
"""Up to here, trying every pair takes fewer numpy calls than the grid does."""
LARGE = 8.0
"""The grid is searched for bodies up to this size; the few larger ones meet every shot."""
FIRST_STRIPS = 2
"""In a thick crowd, most shots are spent on this much of their ground."""

Pairs = tuple[Ints, Ints]
"""Rows of shots, and of the monsters that they meet."""


def pierced(flying: Ints, tick: int) -> Pairs:
    """Whom these shots hit, shot after shot, as far as the pierce of each goes."""
    shots, monsters = only(Shots), only(Monsters)
    if len(flying) * monsters.count <= FEW_PAIRS:
        shot, row = _entering(*_touching_any(flying, np.arange(monsters.count)), tick)
    else:
        shot, row = map(np.concatenate, zip(*_searched(flying, tick), strict=True))
    if not len(shot):
        return shot, row
    touches = np.bincount(shot, minlength=shots.count)
    first = runs(touches.cumsum() - touches, np.minimum(touches, shots.hits_left))
    first = shot.argsort(kind="stable")[first]
    return shot[first], row[first]


def _searched(flying: Ints, tick: int) -> Iterator[Pairs]:
    shots, monsters = only(Shots), only(Monsters)
    large = (monsters.size > LARGE).nonzero()[0]
    grid = Grid(monsters.x, monsters.y, but=large)
    starts, lengths = grid.strips(shots.x[flying], shots.y[flying], shots.size[flying] + LARGE)
    if lengths.sum() > FEW_PAIRS:
        near = _touching(flying, grid, starts[:FIRST_STRIPS], lengths[:FIRST_STRIPS])
        shot, row = _entering(*near, tick)
        yield shot, row
        unspent = (np.bincount(shot, minlength=shots.count) < shots.hits_left)[flying]
        starts, lengths = starts[FIRST_STRIPS:], lengths[FIRST_STRIPS:] * unspent
    yield _entering(*_touching(flying, grid, starts, lengths), tick)
    if len(large):
        yield _entering(*_touching_any(flying, large), tick)


def _touching(flying: Ints, grid: Grid, starts: Ints, lengths: Ints) -> Pairs:
    shots, monsters = only(Shots), only(Monsters)
    flying, lengths = flying[None].repeat(len(starts), 0).ravel(), lengths.ravel()
    shot, row = flying.repeat(lengths), grid.rows_in(starts.ravel(), lengths)
    dx, dy, reach = monsters.x[row], monsters.y[row], monsters.size[row]
    dx -= shots.x[shot]
    dy -= shots.y[shot]
    reach += shots.size[shot]
    touch = _within(dx, dy, reach).nonzero()[0]
    return shot[touch], row[touch]


def _touching_any(flying: Ints, rows: Ints) -> Pairs:
    shots, monsters, each = only(Shots), only(Monsters), flying[:, None]
    dx, dy = monsters.x[rows] - shots.x[each], monsters.y[rows] - shots.y[each]
    shot, row = _within(dx, dy, monsters.size[rows] + shots.size[each]).nonzero()
    return flying[shot], rows[row]


def _entering(shot: Ints, row: Ints, tick: int) -> Pairs:
    """The pairs that were apart a tick ago."""
    if not len(shot):
        return shot, row
    shots, monsters = only(Shots), only(Monsters)
    new = (monsters.hidden_until <= tick)[row] & (monsters.rows(shots.caster)[shot] != row)
    older = (shots.born_at < tick)[shot].nonzero()[0]
    flew, stood = shot[older], row[older]
    dx = monsters.last_x[stood] - shots.last_x[flew]
    dy = monsters.last_y[stood] - shots.last_y[flew]
    new[older[_within(dx, dy, monsters.size[stood] + shots.size[flew])]] = False
    return shot[new], row[new]


def _within(dx: Floats, dy: Floats, reach: Floats) -> Mask:
    """It works in its arguments, since fresh arrays of this size cost more than the sums do."""
    dx *= dx
    dy *= dy
    dx += dy
    reach *= reach
    return dx <= reach
