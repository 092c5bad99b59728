"""Puts a stage's breakables and landmarks on the field."""

from collections.abc import Iterator

from components.areas import Circle
from components.checkpoint import Checkpoint
from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.spawn import spawn
from components.ecs.world import query, query_live, resource
from components.ground import Breakable, Terrain
from components.loot import Landmark
from components.run import Clock
from components.units import NEVER, ticks
from data.schema.ground import BreakableDef, Placement
from data.schema.stage import StageDef
from systems.ground import blocking, site
from systems.loot import reach
from systems.maths import length
from systems.waves import act_progress

SPACING, TRIES = 24.0, 8
"""Scattered breakables try this often to keep this far apart."""


def place_due(wave: int) -> None:
    """Puts down what first appears in this wave, and what returns and is gone. A run that starts
    late has all that it has missed."""
    stage = site.current()
    standing = {(one.id, one.number) for _, one in query(Breakable)}
    for name, kind in stage.breakables.items():
        count = len(kind.places) + (kind.scatter.count if kind.scatter else 0)
        for number in range(count if _is_due(kind, wave) else 0):
            if (name, number) not in standing:
                add_breakable(name, number, *_place(name, kind, number, wave), kind.hits)
    if isinstance(stage, StageDef):
        _place_landmarks(stage, wave)


def _place_landmarks(stage: StageDef, wave: int) -> None:
    present, tick = [one for _, one in query_live(Landmark)], resource(Clock).tick
    for placed in stage.landmarks:
        x, y = _open_place(*reach.within_bounds(placed.x, placed.y))
        same = (one for one in present if one.id == placed.landmark)
        if _is_due(placed, wave) and all(length(x - one.x, y - one.y) >= SPACING for one in same):
            spawn(Landmark(placed.landmark, x, y, tick, NEVER, touched=True, prize=True))


def start_wave(number: int) -> None:
    """What a first wave has was put down on arriving, or is in the checkpoint."""
    if number > resource(RunConfig).start.wave and act_progress.in_stage(number) > 1:
        place_due(number)


def restore(saved: Checkpoint) -> None:
    for name, number, x, y, hits_left in saved.breakables:
        if name in site.current().breakables:
            add_breakable(name, number, x, y, hits_left)


def add_breakable(name: str, number: int, x: float, y: float, hits: int) -> None:
    kind = site.current().breakables[name]
    sends_at = resource(Clock).tick + ticks(kind.sends.every) if kind.sends else NEVER
    spawn(Breakable(name, number, Circle(*_open_place(x, y), kind.size), hits, sends_at))


def _is_due(kind: Placement, wave: int) -> bool:
    first = max(kind.from_wave, act_progress.in_stage(resource(RunConfig).start.wave))
    wave = act_progress.in_stage(wave)
    return wave == first or (kind.returns and wave > first)


def _place(name: str, kind: BreakableDef, number: int, wave: int) -> tuple[float, float]:
    if number < len(kind.places) or not (scatter := kind.scatter):
        return kind.places[number].x, kind.places[number].y
    rng = resource(RngStreams).stream(f"breakable {name} {number}", wave)
    for _ in range(TRIES):
        x, y = _open_place(rng.between(*scatter.x), rng.between(*scatter.y))
        if all(length(x - other_x, y - other_y) >= SPACING for other_x, other_y in _taken()):
            break
    return x, y


def _taken() -> Iterator[tuple[float, float]]:
    yield from ((one.body.x, one.body.y) for _, one in query(Breakable))
    stage = site.current()
    places = stage.beacons.places if isinstance(stage, StageDef) else stage.plots
    yield from ((place.x, place.y) for place in places)


def _open_place(x: float, y: float) -> tuple[float, float]:
    stage = site.current()
    blocked = isinstance(stage, StageDef) and stage.obstacles
    return blocking.open_place(resource(Terrain), x, y) if blocked else (x, y)
