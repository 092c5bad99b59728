"""Finds mistakes in a map's lanes, plots, gates and challenge."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import dist

from data.content import Content
from data.loading.diagnostics import Problem
from data.loading.toml_lines import KeyPath
from data.schema.points import Point
from data.schema.siege.maps import Lane, MapDef

RIGHT_EDGE = 320


def map_faults(content: Content) -> Iterator[Problem]:
    for name, map_def in content.map.items():
        if all(lane.from_wave > 1 for lane in map_def.lanes):
            yield ("map", name, "lanes"), "no lane is open in wave 1. Give one from_wave = 1"
        for index, lane in enumerate(map_def.lanes):
            yield from _lane_faults(lane, map_def, ("map", name, "lanes", index, "points"))
        yield from _gate_faults(map_def, ("map", name, "gates"))
        yield from _challenge_faults(map_def, ("map", name, "challenge"))
        yield from _plot_faults(map_def, 2 * content.rules.siege.tower_size, ("map", name, "plots"))


def map_warnings(content: Content) -> Iterator[Problem]:
    # Not a fault: a pack from before gates may give fewer lanes to a map that now has one.
    for name, map_def in content.map.items():
        for gate in map_def.gates:
            if gate.lane > len(map_def.lanes):
                yield (
                    ("map", name, "lanes"),
                    f"there is no lane {gate.lane}, so its gate does nothing. Change gates",
                )


def _lane_faults(lane: Lane, map_def: MapDef, path: KeyPath) -> Iterator[Problem]:
    if any(_distance(a, b) < 1 for a, b in pairwise(lane.points)):
        yield path, "has the same point twice in a row. Take one out"
    elif lane.points[0] in map_def.lanterns:
        yield path, "this lane starts at the lantern. List its points from where monsters enter"
    elif (end := lane.points[-1]) not in map_def.lanterns:
        missed = f"this lane ends at {_as_toml(end)} and does not reach the lantern"
        yield path, f"{missed}. End it at {_as_toml(map_def.lantern)}"


def _gate_faults(map_def: MapDef, path: KeyPath) -> Iterator[Problem]:
    if sum(gate.shut for gate in map_def.gates) > map_def.most_shut:
        yield path, f"more than most_shut ({map_def.most_shut}) of them start shut"


def _challenge_faults(map_def: MapDef, path: KeyPath) -> Iterator[Problem]:
    if not (challenge := map_def.challenge):
        return
    needed = {"broken": "breakables", "open_waves": "gates", "fires_out": "watchfires"}
    if (key := needed.get(challenge.tally)) and not getattr(map_def, key):
        yield (*path, "tally"), f"has nothing to count, as the map has no {key}"
    if not challenge.least and challenge.most is None:
        yield path, "asks for nothing. Give it least or most"
    elif challenge.is_lost_at(challenge.least):
        yield path, "its least must not be more than its most"


def _plot_faults(map_def: MapDef, spacing: float, path: KeyPath) -> Iterator[Problem]:
    for index, plot in enumerate(map_def.plots):
        if plot.x > RIGHT_EDGE:
            yield (*path, index), f"is out of sight. Give it an x of at most {RIGHT_EDGE}"
    for (_, first), (index, second) in combinations(enumerate(map_def.plots), 2):
        if _distance(first, second) < spacing:
            yield (
                (*path, index),
                f"overlaps the plot at {_as_toml(first)}. Keep them {spacing:g} apart",
            )


def _distance(a: Point, b: Point) -> float:
    return dist((a.x, a.y), (b.x, b.y))


def _as_toml(point: Point) -> str:
    return f"{{ x = {point.x:g}, y = {point.y:g} }}"
