"""Puts pickups and landmarks on the field."""

import esper
import numpy as np

from components.ecs.rng import RngStreams
from components.ecs.spawn import despawn, spawn, spawn_pooled
from components.ecs.table import Floats
from components.ecs.tables import Pickups
from components.ecs.world import query, resource
from components.events import LandmarkAppeared, emit
from components.hero import HeroBounds
from components.legacy import LegacyRules
from components.loot import Landmark, PickupKinds
from components.run import Clock, FieldRules
from components.units import HALF_DEPTH, NEVER, ticks
from data.content import Content
from systems import party
from systems.maths import clamp

MARGIN = 25.0
"""Landmarks keep this far from the edges of the heroes' ground."""
_DEPTH = HALF_DEPTH - MARGIN


def drop_pickups(name: str, x: Floats, y: Floats, worth: Floats | float) -> None:
    if len(x):
        kind = resource(PickupKinds).index[name]
        spawn_pooled(resource(Pickups), len(x), x, y, worth=worth, kind=kind)


def drop_within_limit(name: str, x: list[float], y: list[float], worth: float) -> None:
    """On a full field it adds to the worth of one pickup, so that triggers cannot breed them."""
    content, pickups = resource(Content), resource(Pickups)
    living = pickups.dead == 0
    full = np.count_nonzero(living) + len(x) > content.rules.loot.most_dropped
    if not full or resource(LegacyRules).unlimited_drops:
        drop_pickups(name, np.array(x), np.array(y), worth)
    elif len(same := (living & (pickups.kind == resource(PickupKinds).index[name])).nonzero()[0]):
        pickups.worth[same[-1]] += worth * len(x)
    else:
        drop_pickups(name, np.array(x[:1]), np.array(y[:1]), worth * len(x))


def place_landmark(name: str, x: float, y: float) -> None:
    """One with a time limit comes a short walk from the nearest hero. If it is on the field
    already, it stays longer instead."""
    content, tick = resource(Content), resource(Clock).tick
    seconds = content.landmark[name].seconds
    if seconds:
        x, y = _near_hero(*party.position(party.nearest(x, y)))
    until = tick + ticks(seconds) if seconds and not resource(FieldRules).landmarks_wait else NEVER
    standing = {entity: mark for entity, mark in query(Landmark) if esper.entity_exists(entity)}
    if seconds and (
        same := [mark for mark in standing.values() if mark.id == name and not mark.prize]
    ):
        same[0].start, same[0].until = tick, until
        emit(LandmarkAppeared(name, same[0].x, same[0].y))
        return
    # Those that a stage has placed never make room.
    passing = [entity for entity, m in standing.items() if not (m.prize and m.until == NEVER)]
    if len(passing) >= content.rules.loot.most_landmarks:
        despawn(passing[0])
    y = clamp(y, -_DEPTH, _DEPTH)
    if not resource(LegacyRules).landmarks_overlap:
        x, y = free_place(x, y, list(standing.values()))
    spawn(Landmark(name, x, y, tick, until))
    emit(LandmarkAppeared(name, x, y))


def _near_hero(hero_x: float, hero_y: float) -> tuple[float, float]:
    rng, bounds = resource(RngStreams).shop, resource(HeroBounds)
    x = clamp(hero_x - rng.between(0, 3 * MARGIN), bounds.left + MARGIN, bounds.right - MARGIN)
    return x, hero_y + rng.between(2, 4) * MARGIN * (-1 if hero_y > 0 else 1)


def free_place(x: float, y: float, others: list[Landmark]) -> tuple[float, float]:
    """Returns the nearest place that is clear of the others, once all have drifted in."""
    bounds, gap = resource(HeroBounds), 2 * resource(Content).rules.loot.visit_radius
    edge = resource(FieldRules).landmarks_to

    def clear(x: float, y: float) -> bool:
        return all(
            abs(min(x, edge) - (o.x if o.prize else min(o.x, edge))) >= gap or abs(y - o.y) >= gap
            for o in others
        )

    steps = sorted(((i, j) for i in range(-4, 5) for j in range(-4, 5)), key=_steps_away)
    places = ((min(x, edge) + i * gap if i else x, y + j * gap) for i, j in steps)
    inside = (p for p in places if abs(p[1]) <= _DEPTH and p[0] >= min(x, bounds.left + MARGIN))
    return next((place for place in inside if clear(*place)), (x, y))


def _steps_away(step: tuple[int, int]) -> int:
    return step[0] * step[0] + step[1] * step[1]
