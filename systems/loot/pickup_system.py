"""Drops drift to the lit ground, fly to the hero, and merge when there are many."""

import math

import numpy as np

from components.combat import CombatQueues, TriggerEvent
from components.config import RunConfig
from components.ecs.table import Floats, Ints
from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.events import PickupCollected, emit
from components.hero import Hero
from components.units import HALF_DEPTH, HALF_WIDTH, NEVER
from data.content import Content
from systems.combat import hero_health, spells
from systems.combat.actions import ActionContext, perform
from systems.maths import TINY
from systems.stats.stat_values import stat
from systems.system import System

MERGE_CELL = 56.0


class PickupSystem(System):
    period, offset = 4, 1

    def run(self, tick: int) -> None:
        pickups = resource(Pickups)
        if not pickups.count:
            return
        rules = resource(Content).rules
        x, y = hero_health.place()
        dx, dy = x - pickups.x, y - pickups.y
        distance = np.sqrt(dx * dx + dy * dy) + TINY
        pickups.pulled |= resource(RunConfig).anchored or distance <= _ranges()[pickups.kind]
        pull = pickups.pulled * rules.loot.pull / distance
        drift = ((pickups.x > resource(Hero).right) & (pickups.pulled == 0)) * rules.loot.drift
        pickups.vx[:], pickups.vy[:] = dx * pull - drift, dy * pull
        if len(rows := (distance <= rules.loot.grasp).nonzero()[0]):
            _collect(pickups, rows)
        if pickups.count > rules.loot.merge_above:
            _merge(pickups)


def _ranges() -> Floats:
    usual, gold = stat("pickup_range"), stat("gold_range")
    kinds = resource(Content).pickup.values()
    return np.array([usual * gold if kind.range == "gold_range" else usual for kind in kinds])


def _collect(pickups: Pickups, rows: Ints) -> None:
    pickups.mark_dead(rows)
    worths: dict[int, list[float]] = {}
    for kind, worth in zip(pickups.kind[rows].tolist(), pickups.worth[rows].tolist(), strict=True):
        worths.setdefault(kind, []).append(worth)
    for kind, each in worths.items():
        name, pickup = list(resource(Content).pickup.items())[kind]
        key, total = f"pickup.{name}", math.fsum(each)
        perform(pickup.do, ActionContext(key, times=total))
        happening = TriggerEvent("pickup", spells.source(key, "effect"))
        resource(CombatQueues).trigger_events += [happening] * len(each)
        emit(PickupCollected(name, total))


def _merge(pickups: Pickups) -> None:
    """The first of each kind in each coarse cell takes the worth of the rest."""
    rows = (pickups.dead == 0).nonzero()[0]
    column = (pickups.x[rows].clip(-HALF_WIDTH, HALF_WIDTH) + HALF_WIDTH) / MERGE_CELL
    row = (pickups.y[rows].clip(-HALF_DEPTH, HALF_DEPTH) + HALF_DEPTH) / MERGE_CELL
    cells = (pickups.kind[rows] * 16 + column.astype(np.int64)) * 16 + row.astype(np.int64)
    worths = np.bincount(cells, pickups.worth[rows])
    firsts = np.full(len(worths), NEVER)
    np.minimum.at(firsts, cells, rows)
    filled = (firsts < NEVER).nonzero()[0]
    pickups.worth[firsts[filled]] = worths[filled]
    pickups.mark_dead(rows[firsts[cells] != rows])
