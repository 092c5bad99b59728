"""Bends the paths of shots that curve or fall, and turns back those that rebound."""

import numpy as np

from components.ecs.table import Ints, Mask
from components.ecs.tables import Shots
from components.ecs.world import resource
from components.motion import CURVE, FLIGHT, GRAVITY, REBOUNDS_LEFT
from components.units import HALF_DEPTH, HALF_WIDTH, TICKS_PER_SECOND
from systems import feature
from systems.maths import COS, SIN, STEPS
from systems.system import System

LOOKS_AHEAD = 4 / TICKS_PER_SECOND
"""A shot turns this long before an obstacle, which might otherwise stop it first."""


class ShotPathSystem(System):
    period = 2

    def run(self, tick: int) -> None:
        shots, seconds = resource(Shots), self.period / TICKS_PER_SECOND
        if not shots.count:
            return
        shots.vy -= GRAVITY.values * seconds
        if len(rows := CURVE.values.nonzero()[0]):
            _curve(shots, rows, tick, self.period)
        if len(rows := REBOUNDS_LEFT.values.nonzero()[0]):
            _rebound(shots, rows, tick)


def _curve(shots: Shots, rows: Ints, tick: int, period: int) -> None:
    """It turns by the change in its whole angle, so that rounding to the table never adds up."""
    rate, age = CURVE.values[rows] * (STEPS / 360 / TICKS_PER_SECOND), tick - shots.born_at[rows]
    steps = (np.rint(rate * (age + period)) - np.rint(rate * age)).astype(np.int64) % STEPS
    vx, vy = shots.vx[rows], shots.vy[rows]
    shots.vx[rows] = vx * COS[steps] - vy * SIN[steps]
    shots.vy[rows] = vx * SIN[steps] + vy * COS[steps]


def _rebound(shots: Shots, rows: Ints, tick: int) -> None:
    x, y, vx, vy = shots.x[rows], shots.y[rows], shots.vx[rows], shots.vy[rows]
    at_side = (np.abs(x) >= HALF_WIDTH) & (x * vx > 0)
    at_end = (np.abs(y) >= HALF_DEPTH) & (y * vy > 0)
    shots.vx[rows[at_side]] *= -1
    shots.vy[rows[at_end]] *= -1
    turned = rows[at_side | at_end | _off_obstacles(shots, rows)]
    REBOUNDS_LEFT.values[turned] -= 1
    last = turned[REBOUNDS_LEFT.values[turned] == 0]
    shots.until[last] = tick + FLIGHT.values[last]


def _off_obstacles(shots: Shots, rows: Ints) -> Mask:
    """Mirrors the course of the heroes' shots that meet an obstacle, and returns which did."""
    vx, vy = shots.vx[rows], shots.vy[rows]
    x, y = shots.x[rows] + vx * LOOKS_AHEAD, shots.y[rows] + vy * LOOKS_AHEAD
    for one in feature.active():
        if (out := one.out_of_obstacles(x, y)) is not None:
            inward = np.minimum(0, vx * out[0] + vy * out[1]) * (shots.hostile[rows] == 0)
            shots.vx[rows], shots.vy[rows] = vx - 2 * inward * out[0], vy - 2 * inward * out[1]
            met: Mask = inward < 0
            return met
    return np.zeros(len(rows), np.bool_)
