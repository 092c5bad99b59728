"""Puts flasks and other prizes in the dark."""

from math import sqrt

import numpy as np

from components.ecs.rng import Rng, RngStreams
from components.ecs.spawn import spawn
from components.ecs.world import query, resource
from components.events import FlaskChanged, LandmarkAppeared, emit
from components.hero import HeroBounds
from components.loot import Landmark
from components.run import Clock
from components.stage import Flask, Light
from components.units import HALF_DEPTH, NEVER, ticks
from data.schema.stage import CircleDef, StageDef
from systems.loot import reach
from systems.maths import length
from systems.stage import lighting

MARGIN = 45.0
"""Prizes keep this far from the field's edges, and from each other."""
TRIES = 8


def drop_flask(x: float | None = None) -> None:
    """Does nothing if the field has its most flasks, unless `x` says where this one must fall."""
    if x is None and len(query(Flask)) >= resource(StageDef).prizes.most_flasks:
        return
    dark_x, y = _place_in_dark()
    flask = Flask(*reach.prize_place(dark_x if x is None else x, y), resource(Clock).tick)
    spawn(flask)
    emit(FlaskChanged("fell", flask.x, flask.y))


def place_prize(name: str, stays: bool = False) -> None:
    (x, y), tick = _place_in_dark(), resource(Clock).tick
    until = NEVER if stays else tick + ticks(resource(StageDef).prizes.seconds)
    spawn(Landmark(name, x, y, tick, until, prize=True))
    emit(LandmarkAppeared(name, x, y))


def _place_in_dark() -> tuple[float, float]:
    stage, rng = resource(StageDef), resource(RngStreams).stream("prizes", resource(Clock).tick)
    taken = [(one.x, one.y) for _, one in query(Flask)] + [(m.x, m.y) for _, m in query(Landmark)]
    taken += [(place.x, place.y) for place in stage.beacons.places]
    circle = stage.light.circle
    for _ in range(TRIES):
        x, y = reach.prize_place(*(_round_the_circle(rng, circle) if circle else _past_front(rng)))
        apart = all(length(x - other_x, y - other_y) >= MARGIN for other_x, other_y in taken)
        if apart and not lighting.in_lantern_light(np.array([x]), np.array([y]))[0]:
            break
    return x, y


def _past_front(rng: Rng) -> tuple[float, float]:
    stage = resource(StageDef)
    nearest = max(resource(Light).front, stage.light.low_front) + stage.prizes.beyond
    farthest = min(nearest + stage.prizes.depth, resource(HeroBounds).right - MARGIN)
    nearest = min(nearest, farthest)
    return rng.between(nearest, farthest), rng.between(-1, 1) * (HALF_DEPTH - MARGIN)


def _round_the_circle(rng: Rng, circle: CircleDef) -> tuple[float, float]:
    """To the lantern's right, or as often to its left if there is room."""
    light, rules, bounds = resource(Light), resource(StageDef).prizes, resource(HeroBounds)
    away = max(light.radius or 0.0, circle.low_radius) + rules.beyond + rng.between(0, rules.depth)
    y = rng.between(-1, 1) * (HALF_DEPTH - MARGIN)
    across = sqrt(max(0.0, away * away - (y - light.y) * (y - light.y)))
    if light.x - across >= bounds.left and rng.between(0, 1) < 0.5:
        return light.x - across, y
    return min(light.x + across, bounds.right - MARGIN), y
