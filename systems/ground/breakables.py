"""Hits breakables, and offers them as targets."""

from functools import lru_cache

import numpy as np

from components.areas import Area, Circle
from components.ecs.table import Floats
from components.ecs.world import query, query_live, resource
from components.ground import Breakable
from components.hero import Hero
from components.run import Clock
from components.units import ticks
from systems import party
from systems.ground import site
from systems.maths import length
from systems.stage import lighting

HIT_GAP = ticks(0.2)


def bodies(standing: list[Breakable]) -> Floats:
    """Returns a row each of x, y and radius."""
    return _as_rows(tuple(one.body for one in standing))


@lru_cache(maxsize=8)
def _as_rows(circles: tuple[Circle, ...]) -> Floats:
    """Breakables never move, so the same ones are asked for tick after tick."""
    return np.array(circles, np.float64).T.copy()


def hit_area(hero: Hero, area: Area) -> None:
    if standing := [one for _, one in query(Breakable)]:
        for index in area.covers(*bodies(standing)).nonzero()[0].tolist():
            hit(standing[index], hero)


def light_fuses(area: Area) -> None:
    """Breaks those in the area that explode."""
    kinds = site.current().breakables
    fused = [name for name, kind in kinds.items() if kind.blast and not kind.kindled_within]
    if standing := [one for _, one in query(Breakable) if one.id in fused]:
        for index in area.covers(*bodies(standing)).nonzero()[0].tolist():
            standing[index].hits_left = 0


def hit(breakable: Breakable, hero: Hero, by_lantern: bool = False) -> None:
    if site.current().breakables[breakable.id].kindled_within and not by_lantern:
        return
    if not _is_near_enough(breakable, hero):
        return
    tick = resource(Clock).tick
    if breakable.hits_left and (breakable.hit_at is None or tick >= breakable.hit_at + HIT_GAP):
        breakable.hits_left -= 1
        breakable.hit_at, breakable.hit_by = tick, hero


def in_reach(hero: Hero, reach: float) -> list[tuple[float, Circle]]:
    """Returns the gap to each that is meant to be aimed at, and its body. The nearest is first."""
    kinds, (x, y) = site.current().breakables, party.position(hero)
    return sorted(
        (gap, one.body)
        for _, one in query(Breakable)
        if (gap := length(one.body.x - x, one.body.y - y) - one.body.radius) <= reach
        and kinds[one.id].aimed_at
        and _is_near_enough(one, hero)
    )


def target(hero: Hero, reach: float) -> tuple[float, float] | None:
    """Returns where the nearest one in reach stands that a stage's light shows."""
    glow = lighting.glow_radius(hero)
    for gap, body in in_reach(hero, reach):
        if gap <= glow or lighting.on_lit_ground(*np.array([[body.x], [body.y]]))[0]:
            return body.x, body.y
    return None


def saved() -> tuple[tuple[str, int, float, float, int], ...]:
    """Returns those that stand, for the checkpoint."""
    standing = (one for _, one in query_live(Breakable))
    return tuple((one.id, one.number, one.body.x, one.body.y, one.hits_left) for one in standing)


def _is_near_enough(breakable: Breakable, hero: Hero) -> bool:
    within, (x, y) = site.current().breakables[breakable.id].hit_within, party.position(hero)
    return within is None or length(breakable.body.x - x, breakable.body.y - y) <= within
