"""Hits breakables, and offers them as targets."""

import numpy as np

from components.areas import Area, Circle
from components.ecs.table import Floats
from components.ecs.world import query, resource
from components.ground import Breakable
from components.hero import Hero
from components.run import Clock
from components.units import ticks
from data.schema.stage import StageDef
from systems import party
from systems.maths import length
from systems.stage import lighting

HIT_GAP = ticks(0.2)


def bodies(standing: list[Breakable]) -> Floats:
    """Returns a row each of x, y and radius."""
    return np.array([one.body for one in standing], np.float64).T


def hit_area(hero: Hero, area: Area) -> None:
    if standing := [one for _, one in query(Breakable)]:
        for index in area.covers(*bodies(standing)).nonzero()[0].tolist():
            hit(standing[index], hero)


def light_fuses(area: Area) -> None:
    """Breaks those in the area that explode."""
    kinds = resource(StageDef).breakables
    fused = [name for name, kind in kinds.items() if kind.blast and not kind.kindled_within]
    if standing := [one for _, one in query(Breakable) if one.id in fused]:
        for index in area.covers(*bodies(standing)).nonzero()[0].tolist():
            standing[index].hits_left = 0


def hit(breakable: Breakable, hero: Hero, by_lantern: bool = False) -> None:
    if resource(StageDef).breakables[breakable.id].kindled_within and not by_lantern:
        return
    if not _is_near_enough(breakable, hero):
        return
    tick = resource(Clock).tick
    if breakable.hits_left and (breakable.hit_at is None or tick >= breakable.hit_at + HIT_GAP):
        breakable.hits_left, breakable.hit_at, breakable.hit_by = (
            breakable.hits_left - 1,
            tick,
            hero,
        )


def target(hero: Hero, reach: float) -> tuple[float, float] | None:
    """Returns where the nearest one stands that is lit, in reach and meant to be aimed at."""
    stage, (x, y) = resource(StageDef), party.position(hero)
    gaps: list[tuple[float, Circle]] = [
        (gap, one.body)
        for _, one in query(Breakable)
        if (gap := length(one.body.x - x, one.body.y - y) - one.body.radius) <= reach
        and stage.breakables[one.id].aimed_at
        and _is_near_enough(one, hero)
    ]
    glow = lighting.glow_radius(hero)
    for gap, body in sorted(gaps):
        if gap <= glow or lighting.on_lit_ground(*np.array([[body.x], [body.y]]))[0]:
            return body.x, body.y
    return None


def _is_near_enough(breakable: Breakable, hero: Hero) -> bool:
    within, (x, y) = resource(StageDef).breakables[breakable.id].hit_within, party.position(hero)
    return within is None or length(breakable.body.x - x, breakable.body.y - y) <= within
