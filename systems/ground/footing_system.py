"""Hazards push heroes and monsters, and make them slide."""

import numpy as np

from components.config import RunConfig
from components.ecs.table import Mask
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.ground import Hazard
from components.monsters import Bestiary
from components.units import TICKS_PER_SECOND
from data.schema.ground import HazardDef
from systems import party
from systems.ground import blocking, hazards, site
from systems.ground.terrain import cell
from systems.monsters.headings import STEERS_EVERY, TURN_RATE
from systems.system import System

MOST_SLIDE = blocking.SAFE_STEP * TICKS_PER_SECOND
"""The fastest that anything slides, so that a dash or a leap is not kept up."""


class FootingSystem(System):
    """It changes the velocities that `ControlSystem` and `SteeringSystem` have just set. Pushes
    come first, so that on ice they too take hold slowly. Where slippery hazards overlap, only
    the slipperiest counts."""

    def run(self, tick: int) -> None:
        kinds = site.current().hazards
        on = [(one, kinds[one.id]) for _, one in query(Hazard) if one.state == "on"]
        if not (on := [(one, kind) for one, kind in on if kind.push or kind.slide]):
            return
        sliding_heroes: set[int] = set()
        sliding_monsters = np.zeros(resource(Monsters).count, np.bool_)
        for hazard, kind in sorted(on, key=lambda pair: (pair[1].slide > 0, -pair[1].slide)):
            if kind.affects != "monsters" and not resource(RunConfig).anchored:
                _move_heroes(hazard, kind, tick, sliding_heroes)
            if kind.affects != "heroes" and tick % STEERS_EVERY == 0:
                _move_monsters(hazard, kind, sliding_monsters)


def _move_heroes(hazard: Hazard, kind: HazardDef, tick: int, sliding: set[int]) -> None:
    now, last, velocity = resource(Allies).motion()
    for hero in party.standing():
        if tick < hero.dash_until or not hazard.cells.item(cell(*party.position(hero))):
            continue
        row = hero.seat
        if kind.push:
            velocity[:, row] += kind.push.x, kind.push.y
        if kind.slide and row not in sliding:
            sliding.add(row)
            before = ((now[:, row] - last[:, row]) * TICKS_PER_SECOND).clip(-MOST_SLIDE, MOST_SLIDE)
            grip = min(1.0, 1 / (kind.slide * TICKS_PER_SECOND))
            velocity[:, row] = before + (velocity[:, row] - before) * grip


def _move_monsters(hazard: Hazard, kind: HazardDef, sliding: Mask) -> None:
    monsters = resource(Monsters)
    if not len(rows := hazards.rows_in(hazard, kind, monsters)):
        return
    now, last, velocity = monsters.motion()
    if kind.push:
        share = (1 - resource(Bestiary).knockback_resistance[monsters.rank[rows]]) * TURN_RATE
        velocity[:, rows] += np.array([[kind.push.x], [kind.push.y]]) * share
    if kind.slide:
        rows = rows[~sliding[rows]]
        sliding[rows] = True
        before = ((now[:, rows] - last[:, rows]) * TICKS_PER_SECOND).clip(-MOST_SLIDE, MOST_SLIDE)
        grip = min(1.0, STEERS_EVERY / (kind.slide * TICKS_PER_SECOND * TURN_RATE))
        velocity[:, rows] = before + (velocity[:, rows] - before) * grip
