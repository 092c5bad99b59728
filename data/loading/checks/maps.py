"""Lanes that cannot be walked, and plots that cannot be built on."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import dist

from data.content import Content
from data.loading.diagnostics import Problem
from data.loading.toml_lines import KeyPath
from data.schema.siege.maps import Lane, MapDef, Point

RIGHT_EDGE = 320


def map_faults(content: Content) -> Iterator[Problem]:
    for name, ground in content.map.items():
        if all(lane.from_wave > 1 for lane in ground.lanes):
            yield ("map", name, "lanes"), "no lane is open in wave 1. Give one from_wave = 1"
        for index, lane in enumerate(ground.lanes):
            yield from _lane(lane, ground.lantern, ("map", name, "lanes", index, "points"))
        yield from _plots(ground, 2 * content.rules.siege.tower_size, ("map", name, "plots"))


def _lane(lane: Lane, lantern: Point, at: KeyPath) -> Iterator[Problem]:
    if any(_apart(a, b) < 1 for a, b in pairwise(lane.points)):
        yield at, "has the same point twice in a row. Take one out"
    elif lane.points[0] == lantern:
        yield at, "this lane starts at the lantern. List its points from where monsters enter"
    elif (end := lane.points[-1]) != lantern:
        missed = f"this lane ends at {_written(end)} and does not reach the lantern"
        yield at, f"{missed}. End it at {_written(lantern)}"


def _plots(ground: MapDef, room: float, at: KeyPath) -> Iterator[Problem]:
    for index, plot in enumerate(ground.plots):
        if plot.x > RIGHT_EDGE:
            yield (*at, index), f"is out of sight. Give it an x of at most {RIGHT_EDGE}"
    for (_, first), (index, second) in combinations(enumerate(ground.plots), 2):
        if _apart(first, second) < room:
            yield (*at, index), f"overlaps the plot at {_written(first)}. Keep them {room:g} apart"


def _apart(a: Point, b: Point) -> float:
    return dist((a.x, a.y), (b.x, b.y))


def _written(point: Point) -> str:
    return f"{{ x = {point.x:g}, y = {point.y:g} }}"
