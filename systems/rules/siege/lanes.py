"""Which lanes a wave comes by, and how monsters keep to them."""

from collections import Counter

import numpy as np

from components.choices import Coming
from components.dice import Dice, Stream
from components.monsters import Bestiary
from components.run import Group
from components.siege import Legs, Siege
from components.store.crowd import Allies, Monsters
from components.store.table import Floats, Ints, Mask
from components.world import only
from data.content import Content
from systems.rules.conditions import standing_towers

FILE = 3.0
"""A group enters in file, this far apart."""
LONGEST_FILE = 90.0
TURNS_AT = 6.0
"""A monster turns into the next leg this far short of the bend."""


def routed(plan: list[list[Group]], number: int, most: int) -> list[list[Group]]:
    """Moves each group to the mouth of a lane. The wave's lanes take turns."""
    lanes, stream = only(Siege).map.lanes, only(Dice).stream("lanes", number)
    opened = [index for index, lane in enumerate(lanes) if lane.from_wave <= number]
    fresh = [index for index in opened if lanes[index].from_wave == number]
    used = [*dict.fromkeys(fresh + stream.sample(opened, len(opened)))][:most]
    return [
        [_entering(group, used[(turn + n) % len(used)], stream) for n, group in enumerate(groups)]
        for turn, groups in enumerate(plan)
    ]


def forecast(plan: list[list[Group]]) -> tuple[Coming, ...]:
    counts: Counter[tuple[int, str]] = Counter()
    for groups in plan:
        for group in groups:
            counts[group.lane or 0, group.monster] += len(group.x)
    return tuple(Coming(lane, monster, count) for (lane, monster), count in counts.items())


def first_legs(group: Group, flies: bool) -> Ints:
    """Those who come by no lane, such as summons, join the nearest. Fliers cut every corner."""
    legs = only(Siege).legs
    if flies:
        return np.full(len(group.x), len(legs.x) - 1)
    if group.lane is not None:
        return np.full(len(group.x), (legs.lane == group.lane).argmax())
    dx, dy = group.x[:, None] - legs.x, group.y[:, None] - legs.y
    along = np.minimum(np.maximum(dx * legs.dx + dy * legs.dy, -legs.length), 0)
    dx, dy = dx - legs.dx * along, dy - legs.dy * along
    nearest: Ints = (dx * dx + dy * dy).argmin(axis=1)
    return nearest


def to_go(legs: Legs, monsters: Monsters, rows: Ints) -> Floats:
    """How far each still has to go to the lantern."""
    leg = monsters.leg[rows]
    dx, dy = legs.x[leg] - monsters.x[rows], legs.y[leg] - monsters.y[rows]
    left: Floats = legs.beyond[leg] + np.sqrt(dx * dx + dy * dy)
    return left


def lead(siege: Siege, monsters: Monsters, dx: Floats, dy: Floats) -> Mask:
    """Turns those who are not after the hero or a summon to their lane, or to a tower, by changing
    their heading, quarry and gap. Gives who they are."""
    rules, allies, bestiary = only(Content).rules, only(Allies), only(Bestiary)
    out_of_sight = monsters.gap > bestiary.sight[monsters.kind]
    marching: Mask = (monsters.quarry == allies.entity[0]) & out_of_sight
    marching |= bestiary.runs[monsters.kind]
    to_x, to_y = _down_the_lane(siege.legs, monsters, rules.siege.lane_width)
    np.copyto(dx, to_x, where=marching)
    np.copyto(dy, to_y, where=marching)
    to_x, to_y = siege.map.lantern.x - monsters.x, siege.map.lantern.y - monsters.y
    # Blows and steering allow for a body of the hero's size, and the lantern's is larger.
    gap = np.sqrt(to_x * to_x + to_y * to_y) - (rules.siege.lantern_size - rules.hero.size)
    np.copyto(monsters.gap, gap, where=marching)
    monsters.quarry[marching] = siege.lantern
    if len(wreckers := (marching & bestiary.wrecks[monsters.kind]).nonzero()[0]):
        _to_towers(monsters, wreckers, dx, dy)
    return marching


def _entering(group: Group, lane: int, stream: Stream) -> Group:
    siege, count = only(Siege), len(group.x)
    course = siege.map.lanes[lane]
    leg = int((siege.legs.lane == lane).argmax())
    dx, dy = siege.legs.dx[leg], siege.legs.dy[leg]
    back = stream.rolls(count) * min(FILE * count, LONGEST_FILE)
    aside = (stream.rolls(count) - 0.5) * only(Content).rules.siege.lane_width
    x, y = course.points[0].x - dx * back - dy * aside, course.points[0].y - dy * back + dx * aside
    return group._replace(x=x, y=y, lane=lane, running=False)


def _down_the_lane(legs: Legs, monsters: Monsters, width: float) -> tuple[Floats, Floats]:
    """A leg is over once its end is level, however far aside, so no crush can hold anyone back."""
    leg = monsters.leg
    ahead = (legs.x[leg] - monsters.x) * legs.dx[leg] + (legs.y[leg] - monsters.y) * legs.dy[leg]
    leg += (ahead < TURNS_AT) & ~legs.last[leg]
    # Each keeps its own place across the road, and they close up for the lantern.
    aside = ((monsters.entity * 7 & 15) / 15 - 0.5) * width * ~legs.last[leg]
    return (
        legs.x[leg] - legs.dy[leg] * aside - monsters.x,
        legs.y[leg] + legs.dx[leg] * aside - monsters.y,
    )


def _to_towers(monsters: Monsters, rows: Ints, dx: Floats, dy: Floats) -> None:
    allies, rules = only(Allies), only(Content).rules
    if not len(towers := standing_towers().nonzero()[0]):
        return
    to_x = allies.x[towers] - monsters.x[rows, None]
    to_y = allies.y[towers] - monsters.y[rows, None]
    squares = to_x * to_x + to_y * to_y
    distance, tower = np.sqrt(squares.min(axis=1)), towers[squares.argmin(axis=1)]
    near = distance <= rules.siege.wrecker_sight
    rows, tower = rows[near], tower[near]
    dx[rows], dy[rows] = allies.x[tower] - monsters.x[rows], allies.y[tower] - monsters.y[rows]
    monsters.gap[rows] = distance[near] - (rules.siege.tower_size - rules.hero.size)
    monsters.quarry[rows] = allies.entity[tower]
