"""Steers the shots that do not fly straight, and ends those that are spent."""

import numpy as np

from components.combat import SpellBook
from components.ecs.table import Floats, Ints
from components.ecs.tables import Allies, Monsters, Shots
from components.ecs.world import resource
from components.units import TICKS_PER_SECOND
from data.content import Content
from systems.combat import spell_events
from systems.maths import COS, SIN, STEPS, TINY
from systems.system import System

HOME_EVERY = 4
CATCH_RADIUS = 14.0
"""A shot that returns ends this near to its owner."""
MOST_CANDIDATES = 200
"""A homing shot picks among this many monsters, so that its cost is bounded."""


class ShotSteeringSystem(System):
    def run(self, tick: int) -> None:
        shots = resource(Shots)
        if not shots.count:
            return
        if len(rows := shots.orbit.nonzero()[0]):
            _orbit(shots, rows)
        if tick % HOME_EVERY == 3:
            if len(rows := (shots.until <= tick).nonzero()[0]):
                _expire(shots, rows)
            if len(rows := shots.homing.nonzero()[0]) and resource(Monsters).count:
                _home(shots, rows)
            if len(rows := ((shots.turns_at > 0) & (shots.turns_at <= tick)).nonzero()[0]):
                _return_to_owner(shots, rows)


def _expire(shots: Shots, rows: Ints) -> None:
    shots.mark_dead(rows)
    book = resource(SpellBook).spells
    for index in sorted(set(shots.spell[rows].tolist())):
        if spell_events.is_heard("expire", spell := book[index]):
            for row in rows[shots.spell[rows] == index].tolist():
                x, y, depth = shots.x.item(row), shots.y.item(row), shots.depth.item(row)
                spell_events.queue("expire", spell, shots.caster.item(row), x, y, depth)


def _orbit(shots: Shots, rows: Ints) -> None:
    allies = resource(Allies)
    seats = shots.seat[rows]
    own = shots.caster[rows] == allies.entity[seats]
    shots.angle[rows] += shots.spin[rows] / TICKS_PER_SECOND
    steps = (shots.angle[rows] * (STEPS / 360)).astype(np.int64) % STEPS
    x = np.where(own, allies.x[seats], shots.centre_x[rows]) + COS[steps] * shots.orbit[rows]
    y = np.where(own, allies.y[seats], shots.centre_y[rows]) + SIN[steps] * shots.orbit[rows]
    shots.vx[rows] = (x - shots.x[rows]) * TICKS_PER_SECOND
    shots.vy[rows] = (y - shots.y[rows]) * TICKS_PER_SECOND


def _home(shots: Shots, rows: Ints) -> None:
    monsters = resource(Monsters)
    if not len(lit := (monsters.unlit == 0).nonzero()[0]):
        return
    seen = lit[:: len(lit) // MOST_CANDIDATES + 1]
    x, y = monsters.x[seen], monsters.y[seen]
    dx, dy = x - shots.x[rows, None], y - shots.y[rows, None]
    nearest = (dx * dx + dy * dy).argmin(axis=1)
    share = resource(Content).rules.combat.homing_turn
    _turn(shots, rows, x[nearest] - shots.x[rows], y[nearest] - shots.y[rows], share)


def _return_to_owner(shots: Shots, rows: Ints) -> None:
    allies = resource(Allies)
    seats = shots.seat[rows]
    dx, dy = allies.x[seats] - shots.x[rows], allies.y[seats] - shots.y[rows]
    _turn(shots, rows, dx, dy, 1.0)
    shots.mark_dead(rows[dx * dx + dy * dy < CATCH_RADIUS * CATCH_RADIUS])


def _turn(shots: Shots, rows: Ints, dx: Floats, dy: Floats, share: float) -> None:
    """Bends their course toward a direction, at the same speed."""
    vx, vy = shots.vx[rows], shots.vy[rows]
    speed = np.sqrt(vx * vx + vy * vy)
    pull = share * speed / (np.sqrt(dx * dx + dy * dy) + TINY)
    vx, vy = vx * (1 - share) + dx * pull, vy * (1 - share) + dy * pull
    scale = speed / (np.sqrt(vx * vx + vy * vy) + TINY)
    shots.vx[rows], shots.vy[rows] = vx * scale, vy * scale
