"""Sends a spent shot on to a monster that it has not hit."""

import numpy as np

from components.ecs.table import Ints
from components.ecs.tables import Monsters, Shots
from components.ecs.world import resource
from components.motion import BOUNCES_LEFT, FLIGHT, Ricochets
from components.run import Clock
from components.units import TICKS_PER_SECOND
from systems.combat import targets
from systems.maths import length, unit


def bounce(shot_rows: Ints, monster_rows: Ints) -> None:
    bouncing = (BOUNCES_LEFT.values[shot_rows] > 0).nonzero()[0]
    shots, monsters, hit = resource(Shots), resource(Monsters), resource(Ricochets).hit
    last_hit = {}
    pairs = zip(shot_rows[bouncing].tolist(), monster_rows[bouncing].tolist(), strict=True)
    for shot, row in pairs:
        last_hit[shot] = monsters.entity.item(row)
        hit[shots.entity.item(shot)].append(last_hit[shot])
    for shot, monster in last_hit.items():
        if shots.dead[shot] and _turn_to_next(shots, shot, hit[shots.entity.item(shot)]):
            BOUNCES_LEFT.values[shot] -= 1
            shots.dead[shot], shots.hits_left[shot], shots.caster[shot] = 0, 1, monster
            until = resource(Clock).tick + FLIGHT.values[shot]
            shots.until[shot] = max(shots.until[shot], until)


def _turn_to_next(shots: Shots, shot: int, already_hit: list[int]) -> bool:
    """Returns whether there is another lit monster within its flight."""
    monsters, (x, y) = resource(Monsters), shots.position(shot)
    squares, rows = targets.squared_aim_distances(x, y), monsters.rows(np.array(already_hit))
    squares[rows[rows >= 0]] = squares[monsters.chaff > 0] = np.inf
    # It hits only what it comes to touch, so what it touches already is no use.
    squares[squares <= np.square(monsters.size + shots.size[shot])] = np.inf
    speed = length(shots.vx.item(shot), shots.vy.item(shot))
    reach, row = speed * FLIGHT.values[shot] / TICKS_PER_SECOND, int(squares.argmin())
    if squares[row] > reach * reach:
        return False
    dx, dy = unit(monsters.x.item(row) - x, monsters.y.item(row) - y)
    shots.vx[shot], shots.vy[shot] = dx * speed, dy * speed
    return True
