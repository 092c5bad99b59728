"""Pickups drift to the heroes' ground, fly to the nearest hero, and merge when there are many."""

import math

import numpy as np

from components.combat import ActionContext, CombatQueues, TriggerEvent
from components.config import RunConfig
from components.ecs.table import Floats, Ints
from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.events import PickupCollected, emit
from components.hero import Hero
from components.loot import PickupKinds
from components.units import HALF_DEPTH, HALF_WIDTH, NEVER
from data.content import Content
from systems import party
from systems.combat import spells
from systems.combat.actions import perform
from systems.loot import drift
from systems.maths import TINY
from systems.stats.stat_values import stat
from systems.system import System

MERGE_CELL = 56.0
NOBODY = 1e9
"""The distance to the taker of a pickup that no standing hero may take."""


class PickupSystem(System):
    """Nothing else sets a pickup's velocity."""

    period, offset = 4, 1

    def run(self, tick: int) -> None:
        pickups = resource(Pickups)
        if not pickups.count:
            return
        rules = resource(Content).rules.loot
        dx, dy, seats = _toward_takers(pickups)
        distance = np.sqrt(dx * dx + dy * dy) + TINY
        ranges = np.array([_ranges(hero) for hero in party.heroes()])
        pickups.pulled |= resource(RunConfig).anchored or distance <= ranges[seats, pickups.kind]
        pickups.pulled[distance >= NOBODY] = 0
        pull = pickups.pulled * rules.pull / distance
        pickups.vx[:], pickups.vy[:] = dx * pull, dy * pull
        if len(loose := (pickups.pulled == 0).nonzero()[0]):
            way_x, way_y = drift.headings(pickups, loose)
            pickups.vx[loose], pickups.vy[loose] = way_x * rules.drift, way_y * rules.drift
        if np.count_nonzero(reached := distance <= rules.grasp):
            for hero in party.standing():
                _collect(hero, pickups, (reached & (seats == hero.seat)).nonzero()[0])
        if pickups.count > rules.merge_above:
            _merge(pickups)


def _toward_takers(pickups: Pickups) -> tuple[Floats, Floats, Ints | int]:
    """Returns the offset from each pickup to the nearest hero who may take it, and their seat."""
    content = resource(Content)
    dx, dy, seats = party.toward_nearest(pickups.x, pickups.y)
    for index, tag in resource(PickupKinds).required_tags.items():
        if not len(rows := (pickups.kind == index).nonzero()[0]):
            continue
        seats = np.broadcast_to(seats, pickups.count).copy()
        takers = [one for one in party.standing() if tag in content.hero[one.id].tags]
        if takers:
            x, y = pickups.x[rows], pickups.y[rows]
            dx[rows], dy[rows], seats[rows] = party.toward_nearest(x, y, takers)
        else:
            dx[rows] = NOBODY
    return dx, dy, seats


def _ranges(hero: Hero) -> list[float]:
    """Returns how far the hero pulls each kind of pickup."""
    usual, gold = stat(hero, "pickup_range"), stat(hero, "gold_range")
    kinds = resource(PickupKinds).kinds
    return [kind.reach * (usual * gold if kind.range == "gold_range" else usual) for kind in kinds]


def _collect(hero: Hero, pickups: Pickups, rows: Ints) -> None:
    pickups.mark_dead(rows)
    by_kind: dict[int, list[float]] = {}
    for kind, worth in zip(pickups.kind[rows].tolist(), pickups.worth[rows].tolist(), strict=True):
        by_kind.setdefault(kind, []).append(worth)
    for kind, worths in by_kind.items():
        name, pickup = resource(PickupKinds).ids[kind], resource(PickupKinds).kinds[kind]
        key, total = f"pickup.{name}", math.fsum(worths)
        perform(pickup.do, ActionContext(hero, key, times=total))
        event = TriggerEvent("pickup", hero, spells.source(hero, key, "effect"))
        resource(CombatQueues).trigger_events += [event] * len(worths)
        emit(PickupCollected(name, total, hero.seat))


def _merge(pickups: Pickups) -> None:
    """The first of each kind in each coarse cell takes the worth of the rest."""
    merges = resource(PickupKinds).merges
    rows = ((pickups.dead == 0) & merges[pickups.kind]).nonzero()[0]
    column = (pickups.x[rows].clip(-HALF_WIDTH, HALF_WIDTH) + HALF_WIDTH) / MERGE_CELL
    row = (pickups.y[rows].clip(-HALF_DEPTH, HALF_DEPTH) + HALF_DEPTH) / MERGE_CELL
    # The field is fewer than 16 cells wide and deep.
    cells = (pickups.kind[rows] * 16 + column.astype(np.int64)) * 16 + row.astype(np.int64)
    worths = np.bincount(cells, pickups.worth[rows])
    firsts = np.full(len(worths), NEVER)
    np.minimum.at(firsts, cells, rows)
    filled = (firsts < NEVER).nonzero()[0]
    pickups.worth[firsts[filled]] = worths[filled]
    pickups.mark_dead(rows[firsts[cells] != rows])
