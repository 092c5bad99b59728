"""Finds the heroes."""

from typing import Any, TypeVar

import esper
import numpy as np

from components.ecs.table import Floats, Ints
from components.ecs.tables import Allies
from components.ecs.world import resource
from components.hero import Hero, Party, Standing
from systems.maths import length

_T = TypeVar("_T")


def heroes() -> list[Hero]:
    """Returns every hero, by seat."""
    return resource(Party).heroes


def leader() -> Hero:
    """Returns the first hero, who answers for the party and stands in where no hero is meant."""
    return resource(Party).heroes[0]


def standing() -> list[Hero]:
    """Returns the heroes who are in the fight. There is always one."""
    return _cached(Hero, Standing)


def query(kind: type[_T]) -> list[tuple[Hero, _T]]:
    """Returns each standing hero, with their component of this class."""
    return _cached(Hero, kind, Standing)


def query_all(kind: type[_T]) -> list[tuple[Hero, _T]]:
    """As `query`, with the fallen too."""
    return _cached(Hero, kind)


def set_standing(hero: Hero, stands: bool) -> None:
    if stands:
        esper.add_component(hero.entity, Standing())
    else:
        esper.remove_component(hero.entity, Standing)
    allies = resource(Allies)
    allies.stops_shots[hero.seat] = stands
    allies.vx[hero.seat] = allies.vy[hero.seat] = 0
    resource(Party).queries.clear()


def hero_of(entity: int) -> Hero | None:
    return next((hero for hero in heroes() if hero.entity == entity), None)


def position(hero: Hero) -> tuple[float, float]:
    allies = resource(Allies)
    return allies.x.item(hero.seat), allies.y.item(hero.seat)


def health_fraction(hero: Hero) -> float:
    allies = resource(Allies)
    return allies.health.item(hero.seat) / allies.max_health.item(hero.seat)


def friends_near(hero: Hero, distance: float) -> list[Hero]:
    """Returns the other heroes who stand within this distance of one."""
    x, y = position(hero)
    places = ((other, *position(other)) for other in standing() if other is not hero)
    return [other for other, to_x, to_y in places if length(to_x - x, to_y - y) <= distance]


def nearest(x: float, y: float) -> Hero:
    """Returns the standing hero who is nearest to a point."""
    if len(among := standing()) == 1:
        return among[0]

    def squared_distance(hero: Hero) -> float:
        to_x, to_y = position(hero)
        return (to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)

    return min(among, key=squared_distance)


def toward_nearest(
    x: Floats, y: Floats, among: list[Hero] | None = None
) -> tuple[Floats, Floats, Ints | int]:
    """Returns the offset from each point to the nearest standing hero, and that hero's seat."""
    allies, (first, *others) = resource(Allies), among or standing()
    dx, dy = allies.x[first.seat] - x, allies.y[first.seat] - y
    if not others:
        return dx, dy, first.seat
    seats, least = np.full(len(x), first.seat), dx * dx + dy * dy
    for hero in others:
        to_x, to_y = allies.x[hero.seat] - x, allies.y[hero.seat] - y
        squares = to_x * to_x + to_y * to_y
        seats += (squares < least) * (hero.seat - seats)
        np.minimum(least, squares, out=least)
    return allies.x.take(seats) - x, allies.y.take(seats) - y, seats


def _cached(*kinds: type) -> list[Any]:
    """An esper query. Its own cache is emptied by every spawn, while heroes seldom change."""
    queries = resource(Party).queries
    if kinds not in queries:
        matches: list[tuple[int, Any]] = sorted(esper.get_components(*kinds))
        found = [parts for _, parts in matches]
        if kinds[-1] is Standing:
            found = [parts[0] if len(parts) == 2 else parts[:-1] for parts in found]
        queries[kinds] = found
    rows: list[Any] = queries[kinds]
    return rows
