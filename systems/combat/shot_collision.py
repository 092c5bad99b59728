"""Finds the monsters that shots hit. A shot hits what it has just come to touch, so it needs no
list of those that it has pierced."""

from collections.abc import Iterator

import numpy as np

from components.ecs.grid import Grid, concat_ranges
from components.ecs.table import Ints, Mask
from components.ecs.tables import Monsters, Shots
from components.ecs.world import resource

FEW_PAIRS = 6000
"""Up to here, trying every pair takes fewer numpy calls than the grid does."""
LARGE = 8.0
"""The grid is searched for bodies up to this size; the few larger ones meet every shot."""
FIRST_STRIPS = 2
"""In a thick crowd, most shots are spent within this many strips of the grid."""

Pairs = tuple[Ints, Ints]
"""Rows of shots, and of the monsters that they meet."""


def find_hits(flying: Ints, tick: int) -> Pairs:
    """Returns what these shots hit, as far as their pierce goes. Chaff takes none."""
    monsters = resource(Monsters)
    if len(flying) * monsters.count <= FEW_PAIRS:
        shot, row = _entering(*_touching_any(flying, np.arange(monsters.count)), tick)
    else:
        shot, row = map(np.concatenate, zip(*_search_grid(flying, tick), strict=True))
    if not len(shot):
        return shot, row
    if np.count_nonzero(chaff := monsters.chaff[row] > 0):
        solid_shot, solid_row = _within_pierce(shot[~chaff], row[~chaff])
        return np.append(solid_shot, shot[chaff]), np.append(solid_row, row[chaff])
    return _within_pierce(shot, row)


def _within_pierce(shot: Ints, row: Ints) -> Pairs:
    shots = resource(Shots)
    touches = np.bincount(shot, minlength=shots.count)
    first = concat_ranges(touches.cumsum() - touches, np.minimum(touches, shots.hits_left))
    first = shot.argsort(kind="stable")[first]
    return shot[first], row[first]


def _search_grid(flying: Ints, tick: int) -> Iterator[Pairs]:
    shots, monsters = resource(Shots), resource(Monsters)
    large = (monsters.size > LARGE).nonzero()[0]
    grid = Grid(monsters.x, monsters.y, excluded=large)
    starts, lengths = grid.strips(shots.x[flying], shots.y[flying], shots.size[flying] + LARGE)
    if lengths.sum() > FEW_PAIRS:
        near = _touching(flying, grid, starts[:FIRST_STRIPS], lengths[:FIRST_STRIPS])
        shot, row = _entering(*near, tick)
        yield shot, row
        solid = shot[monsters.chaff[row] == 0]
        unspent = (np.bincount(solid, minlength=shots.count) < shots.hits_left)[flying]
        starts, lengths = starts[FIRST_STRIPS:], lengths[FIRST_STRIPS:] * unspent
    yield _entering(*_touching(flying, grid, starts, lengths), tick)
    if len(large):
        yield _entering(*_touching_any(flying, large), tick)


def _touching(flying: Ints, grid: Grid, starts: Ints, lengths: Ints) -> Pairs:
    flying, lengths = flying[None].repeat(len(starts), 0).ravel(), lengths.ravel()
    shot, row = flying.repeat(lengths), grid.rows_in(starts.ravel(), lengths)
    touch = _overlap(shot, row).nonzero()[0]
    return shot[touch], row[touch]


def _touching_any(flying: Ints, rows: Ints) -> Pairs:
    shot, row = _overlap(flying[:, None], rows).nonzero()
    return flying[shot], rows[row]


def _entering(shot: Ints, row: Ints, tick: int) -> Pairs:
    """The pairs that were apart a tick ago."""
    if not len(shot):
        return shot, row
    shots, monsters = resource(Shots), resource(Monsters)
    new = (monsters.hidden_until[row] <= tick) & (monsters.entity[row] != shots.caster[shot])
    older = (shots.born_at < tick).take(shot, mode="clip").nonzero()[0]
    new[older[_overlap(shot[older], row[older], before=True)]] = False
    return shot[new], row[new]


def _overlap(shot: Ints, row: Ints, before: bool = False) -> Mask:
    """Whether each pair touches, or did a tick ago. A clipping `take` is numpy's quickest."""
    shots, monsters = resource(Shots), resource(Monsters)
    x, y = (monsters.last_x, monsters.last_y) if before else (monsters.x, monsters.y)
    from_x, from_y = (shots.last_x, shots.last_y) if before else (shots.x, shots.y)
    dx = x.take(row, mode="clip") - from_x.take(shot, mode="clip")
    dx *= dx
    dy = y.take(row, mode="clip") - from_y.take(shot, mode="clip")
    dy *= dy
    dx += dy
    reach = monsters.size.take(row, mode="clip") + shots.size.take(shot, mode="clip")
    reach *= reach
    return dx <= reach
