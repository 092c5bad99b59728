"""Bends the paths of shots that curve or fall, and turns back those that rebound."""

import numpy as np

from components.ecs.table import Ints
from components.ecs.tables import Shots
from components.ecs.world import resource
from components.motion import CURVE, FLIGHT, GRAVITY, REBOUNDS_LEFT
from components.units import HALF_DEPTH, HALF_WIDTH, TICKS_PER_SECOND
from systems.maths import COS, SIN, STEPS
from systems.system import System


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
    turned = rows[at_side | at_end]
    REBOUNDS_LEFT.values[turned] -= 1
    last = turned[REBOUNDS_LEFT.values[turned] == 0]
    shots.until[last] = tick + FLIGHT.values[last]
