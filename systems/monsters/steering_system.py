"""Each monster heads for its target, and is pushed away from where the crowd is denser."""

import numpy as np

from components.config import RunConfig
from components.ecs.grid import ROWS, Grid
from components.ecs.table import Floats, Ints, Mask
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.monsters import Bestiary
from data.content import Content
from systems import feature, party
from systems.combat import statuses
from systems.maths import COS, SIN, STEPS, TINY
from systems.monsters.headings import STEERS_EVERY, TURN_RATE, widen_front
from systems.system import System

MOST_NEIGHBOURS = 3

# By a monster's entity phase: where it is in its sway, and which way it leaves a shared cell.
_SWAY_START = np.arange(STEPS) * 97 % STEPS
_WAY_X, _WAY_Y = (table[np.arange(STEPS) * 275 % STEPS] for table in (COS, SIN))


class SteeringSystem(System):
    period = STEERS_EVERY

    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        if not monsters.count:
            return
        rules, bestiary = resource(Content).rules, resource(Bestiary)
        dx, dy = _choose_targets(monsters, tick)
        np.sqrt(dx * dx + dy * dy, out=monsters.target_distance)
        closes_in = _route(monsters, dx, dy)
        for one in feature.active():
            one.detour(dx, dy)
        monsters.running &= monsters.x > rules.hero.right + rules.spawns.slows_at
        free = (monsters.busy_until <= tick) & ~statuses.disabled_mask(tick)
        walks = free & (monsters.target_distance > monsters.size + rules.hero.size)
        if not resource(RunConfig).anchored:
            walks &= (monsters.target_distance > bestiary.keeps_away[monsters.kind]) | closes_in
        pace = walks * statuses.factor("move_speed", slice(None), tick)
        for one in feature.active():
            if isinstance(factor := one.monster_pace(), np.ndarray) or factor != 1:
                pace = pace * factor
        speed = monsters.speed * pace * (1 + monsters.running * (rules.waves.running - 1))
        stride = speed / (np.sqrt(dx * dx + dy * dy) + TINY)
        # numpy divides four times faster than it takes a remainder.
        entity_phase = monsters.entity - monsters.entity // STEPS * STEPS
        sway = (
            bestiary.weave[monsters.kind]
            * pace
            * SIN.take(_SWAY_START[entity_phase] + tick * 8 % STEPS, mode="wrap")
        )
        push_x, push_y = _separation(monsters, entity_phase)
        pushed = free * (rules.combat.jostle * (1 - bestiary.knockback_resistance))[monsters.rank]
        monsters.vx += (dx * stride + push_x * pushed - monsters.vx) * TURN_RATE
        monsters.vy += (dy * stride + sway + push_y * pushed - monsters.vy) * TURN_RATE


def _route(monsters: Monsters, dx: Floats, dy: Floats) -> Mask:
    """Bends the headings. Returns who must close in rather than keep their distance."""
    for one in feature.active():
        if (closes_in := one.steer(dx, dy)) is not None:
            return closes_in
    widen_front(dx, dy)
    return monsters.x > resource(Content).rules.hero.right


def _choose_targets(monsters: Monsters, tick: int) -> tuple[Floats, Floats]:
    """Each goes for the nearest hero, or a summon if taunted. Returns the offset to it."""
    allies, kinds = resource(Allies), resource(Content).status
    dx, dy, seats = party.toward_nearest(monsters.x, monsters.y)
    monsters.target[:] = allies.entity[seats]
    for name in monsters.statuses(tick):
        if kinds[name].diverts and len(summons := allies.summoner.nonzero()[0]):
            rows = (monsters.until(name) > tick).nonzero()[0]
            to_x = allies.x[summons] - monsters.x[rows, None]
            to_y = allies.y[summons] - monsters.y[rows, None]
            nearest = summons[(to_x * to_x + to_y * to_y).argmin(axis=1)]
            dx[rows] = allies.x[nearest] - monsters.x[rows]
            dy[rows] = allies.y[nearest] - monsters.y[rows]
            monsters.target[rows] = allies.entity[nearest]
    return dx, dy


def _separation(monsters: Monsters, entity_phase: Ints) -> tuple[Floats, Floats]:
    """Returns a push away from fuller cells. Those who share a cell each go their own way."""
    grid = Grid(monsters.x, monsters.y)
    counts, cells = grid.counts, grid.cells.astype(np.int64)
    along_y = counts[:-2] + counts[1:-1] + counts[2:]
    along_x = counts[: -2 * ROWS] + counts[ROWS:-ROWS] + counts[2 * ROWS :]
    sharing, corner = counts[cells] - 1.0, cells - (ROWS + 1)
    push_x = (along_y[: -2 * ROWS] - along_y[2 * ROWS :])[corner] + sharing * _WAY_X[entity_phase]
    push_y = (along_x[:-2] - along_x[2:])[corner] + sharing * _WAY_Y[entity_phase]
    limit = MOST_NEIGHBOURS / np.maximum(np.abs(push_x) + np.abs(push_y), MOST_NEIGHBOURS)
    return push_x * limit, push_y * limit
