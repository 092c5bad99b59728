"""Each monster heads for its quarry, and is pushed down the slope of the crowd's density."""

import numpy as np

from components.config import RunConfig
from components.ecs.grid import ROWS, Grid
from components.ecs.table import Floats, Ints
from components.ecs.tables import Allies, Monsters
from components.ecs.world import optional_resource, resource
from components.monsters import Bestiary
from components.siege import Siege
from data.content import Content
from systems.combat import statuses
from systems.maths import COS, SIN, STEPS, TINY
from systems.siege import lanes
from systems.system import System

GRIP = 0.35
"""The share of the way to its wanted velocity that a monster goes at each steering."""
FUNNEL = 110.0
"""Farther than this a monster keeps more to its own lane, so that the horde has a wide front."""
MOST_NEIGHBOURS = 3

# By a monster's quirk: where it is in its sway, and which way it leaves a shared cell.
_BEATS = np.arange(STEPS) * 97 % STEPS
_WAY_X, _WAY_Y = (table[np.arange(STEPS) * 275 % STEPS] for table in (COS, SIN))


class SteeringSystem(System):
    period = 4

    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        if not monsters.count:
            return
        rules, bestiary = resource(Content).rules, resource(Bestiary)
        dx, dy = _to_quarry(monsters, tick)
        np.sqrt(dx * dx + dy * dy, out=monsters.target_distance)
        if siege := optional_resource(Siege):
            # One that kept away beyond the hero's ground could never be slain, nor its wave end.
            beyond = (monsters.x > rules.siege.right) | (monsters.x < rules.hero.left)
            closes_in = lanes.steer(siege, monsters, dx, dy) | beyond
        else:
            closes_in = monsters.x > rules.hero.right
            dy *= FUNNEL / np.maximum(np.abs(dx), FUNNEL)
        monsters.running &= monsters.x > rules.hero.right + rules.spawns.slows_at
        free = (monsters.busy_until <= tick) & ~statuses.disabled_mask(slice(None), tick)
        walks = free & (monsters.target_distance > monsters.size + rules.hero.size)
        if not resource(RunConfig).anchored:
            walks &= (monsters.target_distance > bestiary.keeps_away[monsters.kind]) | closes_in
        pace = walks * statuses.factor("move_speed", slice(None), tick)
        speed = monsters.speed * pace * (1 + monsters.running * (rules.waves.running - 1))
        stride = speed / (np.sqrt(dx * dx + dy * dy) + TINY)
        # numpy divides four times faster than it takes a remainder.
        quirk = monsters.entity - monsters.entity // STEPS * STEPS
        sway = (
            bestiary.weave[monsters.kind]
            * pace
            * SIN.take(_BEATS[quirk] + tick * 8 % STEPS, mode="wrap")
        )
        push_x, push_y = _jostle(monsters, quirk)
        give = free * (rules.combat.jostle * (1 - bestiary.knockback_resistance))[monsters.rank]
        monsters.vx += (dx * stride + push_x * give - monsters.vx) * GRIP
        monsters.vy += (dy * stride + sway + push_y * give - monsters.vy) * GRIP


def _to_quarry(monsters: Monsters, tick: int) -> tuple[Floats, Floats]:
    allies, statuses = resource(Allies), resource(Content).status
    dx, dy = allies.x[0] - monsters.x, allies.y[0] - monsters.y
    monsters.target[:] = allies.entity[0]
    for name in monsters.statuses(tick) if allies.count > 1 else ():
        if statuses[name].diverts and len(summons := (allies.built == 0).nonzero()[0][1:]):
            rows = (monsters.until(name) > tick).nonzero()[0]
            to_x = allies.x[summons] - monsters.x[rows, None]
            to_y = allies.y[summons] - monsters.y[rows, None]
            nearest = summons[(to_x * to_x + to_y * to_y).argmin(axis=1)]
            dx[rows] = allies.x[nearest] - monsters.x[rows]
            dy[rows] = allies.y[nearest] - monsters.y[rows]
            monsters.target[rows] = allies.entity[nearest]
    return dx, dy


def _jostle(monsters: Monsters, quirk: Ints) -> tuple[Floats, Floats]:
    """Away from the fuller neighbouring cells. Those who share a cell each take their own way."""
    grid = Grid(monsters.x, monsters.y)
    counts, cells = grid.counts, grid.cells.astype(np.int64)
    along_y = counts[:-2] + counts[1:-1] + counts[2:]
    along_x = counts[: -2 * ROWS] + counts[ROWS:-ROWS] + counts[2 * ROWS :]
    sharing, corner = counts[cells] - 1.0, cells - (ROWS + 1)
    push_x = (along_y[: -2 * ROWS] - along_y[2 * ROWS :])[corner] + sharing * _WAY_X[quirk]
    push_y = (along_x[:-2] - along_x[2:])[corner] + sharing * _WAY_Y[quirk]
    limit = MOST_NEIGHBOURS / np.maximum(np.abs(push_x) + np.abs(push_y), MOST_NEIGHBOURS)
    return push_x * limit, push_y * limit
