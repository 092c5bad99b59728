"""Chooses the lanes that a wave comes by, and keeps monsters to them."""

from collections import Counter

import numpy as np

from components.choices import ForecastGroup
from components.ecs.rng import Rng, RngStreams
from components.ecs.table import Floats, Ints, Mask
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.siege import LANE_SEGMENT, LaneSegments, Siege, SiegeTraits
from components.waves import SpawnGroup
from data.content import Content
from systems import party
from systems.siege import bombards
from systems.siege.maps import gates
from systems.siege.structures import standing_towers

FILE = 3.0
"""A group enters in file, this far apart."""
LONGEST_FILE = 90.0
TURNS_AT = 6.0
"""A monster turns into the next segment this far short of the bend."""


def assign_lanes(plan: list[list[SpawnGroup]], number: int, most: int) -> list[list[SpawnGroup]]:
    """Moves each group to the mouth of a lane. The wave's lanes take turns."""
    lanes, rng = resource(Siege).map.lanes, resource(RngStreams).stream("lanes", number)
    opened = [index for index, lane in enumerate(lanes) if lane.from_wave <= number]
    fresh = [index for index in opened if lanes[index].from_wave == number]
    used = [*dict.fromkeys(fresh + rng.sample(opened, len(opened)))][:most]
    used = gates.diverted(used, opened)
    return [
        [_entering(group, used[(turn + n) % len(used)], rng) for n, group in enumerate(groups)]
        for turn, groups in enumerate(plan)
    ]


def forecast(plan: list[list[SpawnGroup]]) -> tuple[ForecastGroup, ...]:
    counts: Counter[tuple[int, str]] = Counter()
    for groups in plan:
        for group in groups:
            counts[group.lane or 0, group.monster] += len(group.x)
    return tuple(ForecastGroup(lane, monster, count) for (lane, monster), count in counts.items())


def first_segments(group: SpawnGroup, flies: bool) -> Ints:
    """Those who come by no lane, such as summons, join the nearest. Fliers cut every corner."""
    segments = resource(Siege).segments
    if flies and not resource(Siege).map.more_lanterns:
        return np.full(len(group.x), len(segments.x) - 1)
    if group.lane is not None:
        first = int((segments.lane == group.lane).argmax())
        return np.full(len(group.x), segments.final[first] if flies else first)
    dx, dy = group.x[:, None] - segments.x, group.y[:, None] - segments.y
    along = np.minimum(np.maximum(dx * segments.dx + dy * segments.dy, -segments.length), 0)
    dx, dy = dx - segments.dx * along, dy - segments.dy * along
    nearest: Ints = (dx * dx + dy * dy).argmin(axis=1)
    return segments.final[nearest] if flies else nearest


def distance_to_lantern(segments: LaneSegments, monsters: Monsters, rows: Ints) -> Floats:
    """Returns how far each still has to go to the lantern."""
    segment = LANE_SEGMENT.values[rows]
    dx, dy = segments.x[segment] - monsters.x[rows], segments.y[segment] - monsters.y[rows]
    left: Floats = segments.beyond[segment] + np.sqrt(dx * dx + dy * dy)
    return left


def steer(siege: Siege, monsters: Monsters, dx: Floats, dy: Floats) -> Mask:
    """Turns those who are not after a hero or a summon to their lane, or to a tower, by changing
    their heading, target and distance. Returns who they are."""
    rules, traits = resource(Content).rules, resource(SiegeTraits)
    out_of_sight = monsters.target_distance > traits.sight[monsters.kind]
    # The heroes are the first entities, so any later one is a summon.
    marching: Mask = (monsters.target <= party.heroes()[-1].entity) & out_of_sight
    marching |= traits.seeks_lantern[monsters.kind]
    to_x, to_y = _down_the_lane(siege.segments, monsters, rules.siege.lane_width)
    np.copyto(dx, to_x, where=marching)
    np.copyto(dy, to_y, where=marching)
    segments, on = siege.segments, LANE_SEGMENT.values
    final = segments.final[on]
    to_x, to_y = segments.x[final] - monsters.x, segments.y[final] - monsters.y
    # Melee and steering allow for a body of the hero's size, and the lantern's is larger.
    gap = np.sqrt(to_x * to_x + to_y * to_y) - (rules.siege.lantern_size - rules.hero.size)
    np.copyto(monsters.target_distance, gap, where=marching)
    np.copyto(monsters.target, np.array(siege.lanterns)[segments.lantern[on]], where=marching)
    if len(wreckers := (marching & traits.seeks_towers[monsters.kind]).nonzero()[0]):
        _to_towers(monsters, wreckers, dx, dy)
    bombards.halt(monsters, dx, dy)
    return marching


def _entering(group: SpawnGroup, lane: int, rng: Rng) -> SpawnGroup:
    siege, count = resource(Siege), len(group.x)
    course = siege.map.lanes[lane]
    segment = int((siege.segments.lane == lane).argmax())
    dx, dy = siege.segments.dx[segment], siege.segments.dy[segment]
    back = rng.rolls(count) * min(FILE * count, LONGEST_FILE)
    aside = (rng.rolls(count) - 0.5) * resource(Content).rules.siege.lane_width
    x, y = course.points[0].x - dx * back - dy * aside, course.points[0].y - dy * back + dx * aside
    return group._replace(x=x, y=y, lane=lane, running=False)


def _down_the_lane(
    segments: LaneSegments, monsters: Monsters, width: float
) -> tuple[Floats, Floats]:
    """A segment ends once its end is level, however far aside, so no crush holds anyone back."""
    segment = LANE_SEGMENT.values
    to_x, to_y = segments.x[segment] - monsters.x, segments.y[segment] - monsters.y
    ahead = to_x * segments.dx[segment] + to_y * segments.dy[segment]
    segment += (ahead < TURNS_AT) & ~segments.last[segment]
    # Each keeps its own place across the road, and they close up for the lantern.
    aside = ((monsters.entity * 7 & 15) / 15 - 0.5) * width * ~segments.last[segment]
    return (
        segments.x[segment] - segments.dy[segment] * aside - monsters.x,
        segments.y[segment] + segments.dx[segment] * aside - monsters.y,
    )


def _to_towers(monsters: Monsters, rows: Ints, dx: Floats, dy: Floats) -> None:
    """Turns each of these to the nearest standing tower, if one is in sight."""
    allies, rules = resource(Allies), resource(Content).rules
    if not len(towers := standing_towers().nonzero()[0]):
        return
    to_x = allies.x[towers] - monsters.x[rows, None]
    to_y = allies.y[towers] - monsters.y[rows, None]
    squares = to_x * to_x + to_y * to_y
    distance, tower = np.sqrt(squares.min(axis=1)), towers[squares.argmin(axis=1)]
    near = distance <= rules.siege.wrecker_sight
    rows, tower = rows[near], tower[near]
    dx[rows], dy[rows] = allies.x[tower] - monsters.x[rows], allies.y[tower] - monsters.y[rows]
    monsters.target_distance[rows] = distance[near] - (rules.siege.tower_size - rules.hero.size)
    monsters.target[rows] = allies.entity[tower]
