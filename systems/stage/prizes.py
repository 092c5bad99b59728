"""Puts flasks and other prizes in the dark."""

from components.ecs.rng import RngStreams
from components.ecs.spawn import spawn
from components.ecs.world import query, resource
from components.events import FlaskChanged, LandmarkAppeared, emit
from components.hero import HeroBounds
from components.loot import Landmark
from components.run import Clock
from components.stage import Flask, Light
from components.units import HALF_DEPTH, ticks
from data.schema.stage import StageDef
from systems.maths import length

MARGIN = 45.0
"""Prizes keep this far from the field's edges, and from each other."""
TRIES = 8


def drop_flask(x: float | None = None) -> None:
    """Does nothing if the field has its most flasks, unless `x` says where this one must fall."""
    if x is None and len(query(Flask)) >= resource(StageDef).prizes.most_flasks:
        return
    dark_x, y = _place_in_dark()
    flask = Flask(dark_x if x is None else x, y, resource(Clock).tick)
    spawn(flask)
    emit(FlaskChanged("fell", flask.x, flask.y))


def place_prize(name: str) -> None:
    (x, y), tick = _place_in_dark(), resource(Clock).tick
    spawn(Landmark(name, x, y, tick, tick + ticks(resource(StageDef).prizes.seconds), prize=True))
    emit(LandmarkAppeared(name, x, y))


def _place_in_dark() -> tuple[float, float]:
    stage, rng = resource(StageDef), resource(RngStreams).stream("prizes", resource(Clock).tick)
    nearest = max(resource(Light).front, stage.light.low_front) + stage.prizes.beyond
    farthest = min(nearest + stage.prizes.depth, resource(HeroBounds).right - MARGIN)
    nearest = min(nearest, farthest)
    taken = [(one.x, one.y) for _, one in query(Flask)] + [(m.x, m.y) for _, m in query(Landmark)]
    taken += [(place.x, place.y) for place in stage.beacons.places]
    for _ in range(TRIES):
        x, y = rng.between(nearest, farthest), rng.between(-1, 1) * (HALF_DEPTH - MARGIN)
        if all(length(x - other_x, y - other_y) >= MARGIN for other_x, other_y in taken):
            break
    return x, y
