"""Finds a practised bot a post: a place to wait for the crowd, behind a hazard or at a funnel."""

from itertools import pairwise
from math import fsum
from weakref import WeakKeyDictionary

import numpy as np

from components.ecs.table import Floats
from components.ground import Hazard, Terrain
from data.ground_grid import segments
from data.schema.ground import ObstacleDef
from data.schema.points import Point
from data.schema.stage import StageDef
from game.bots import ground
from game.bots.sight import SeenMonsters
from game.run import Run
from systems.ground.terrain import cells
from systems.maths import TINY, clamp, length

LEAST_CROWD = 5
SPOTS = np.mgrid[-240:61:20, -110:111:20].reshape(2, -1).astype(np.float64)
"""The places that it weighs. They keep off the edges, where it would be cornered."""
APPROACH = np.arange(20.0, 101.0, 16.0)[:, None]
"""A hazard shields a place at these distances toward the crowd."""
FULL_COVER = 3
"""Lying at this many of those distances, a hazard is worth 1."""
MOUTH, WALK = 0.9, 1 / 320
"""What a funnel's mouth is worth, and what each unit of the walk to a place costs."""
LEAST_WORTH = 0.2
NARROWEST, WIDEST, SHORTEST_WALL = 14.0, 80.0, 40.0
FACING = 0.5
"""A gap is a funnel only if the crowd comes at it this squarely, as a cosine."""

_mouths: WeakKeyDictionary[Terrain, Floats] = WeakKeyDictionary()


def best(run: Run, seen: SeenMonsters, right: float) -> tuple[float, float] | None:
    """Returns the best place left of `right`, if the ground offers one."""
    view = run.view
    if not (view.stage and (view.terrain or view.stage.hazards)):
        return None
    walks = ~view.bestiary.flies.take(seen.kind)
    if (count := np.count_nonzero(walks)) < LEAST_CROWD:
        return None
    crowd = np.array([[fsum(axis[walks].tolist()) / count] for axis in (seen.x, seen.y)])
    hazards = [(one, view.stage.hazards[one.id]) for one in view.hazards()]
    hazards = [(one, kind) for one, kind in hazards if one.state != "off" or kind.rhythm]
    shields = [one for one, kind in hazards if ground.hinders_monsters(run, kind)]
    places = _at_mouths(view.stage, view.terrain, crowd, clamp(view.reach() * 0.5, 22, 55))
    worth = np.full(places.shape[1], MOUTH)
    if shields:
        places, worth = np.hstack((places, SPOTS)), np.append(worth, np.zeros(SPOTS.shape[1]))
        worth += _cover(shields, places, crowd)
    if not len(worth):
        return None
    underfoot, open_ground = cells(places[0], places[1]), places[0] <= right
    for hazard, kind in hazards:
        if kind.hurts_heroes(run.content.status):
            open_ground &= ~hazard.cells.take(underfoot)
        elif ground.is_bad_footing(run, kind):
            worth -= hazard.cells.take(underfoot) * ground.NUISANCE
    if view.terrain:
        open_ground &= ~view.terrain.near.take(underfoot)
    dx, dy = places[0] - view.position.x, places[1] - view.position.y
    worth = (worth - np.sqrt(dx * dx + dy * dy) * WALK) * open_ground
    index = int(worth.argmax())
    return (places.item(0, index), places.item(1, index)) if worth[index] > LEAST_WORTH else None


def _cover(shields: list[Hazard], places: Floats, crowd: Floats) -> Floats:
    """A hazard that is off counts for half, since its rhythm will bring it back."""
    dx, dy = crowd - places
    distance = np.sqrt(dx * dx + dy * dy) + TINY
    shares = np.minimum(APPROACH / distance, 1)
    ahead = cells(places[0] + dx * shares, places[1] + dy * shares)
    cover: Floats = np.zeros(len(dx))
    for hazard in shields:
        crossed = np.minimum(np.count_nonzero(hazard.cells.take(ahead), axis=0) / FULL_COVER, 1)
        cover = np.maximum(cover, crossed * (0.5 if hazard.state == "off" else 1))
    return cover


def _at_mouths(stage: StageDef, terrain: Terrain | None, crowd: Floats, back: float) -> Floats:
    """Returns a place `back` behind each gap that faces the crowd, as a row of x and one of y."""
    if not terrain:
        return np.zeros((2, 0))
    if terrain not in _mouths:
        _mouths[terrain] = _gaps(list(stage.obstacles.values()))
    middle, through = _mouths[terrain][:2], _mouths[terrain][2:]
    dx, dy = crowd - middle
    facing = (dx * through[0] + dy * through[1]) / (np.sqrt(dx * dx + dy * dy) + TINY)
    # The horde comes from the right, so a crowd on the left has only got past the gap.
    places: Floats = (middle - through * back)[:, facing >= FACING]
    return places


def _gaps(obstacles: list[ObstacleDef]) -> Floats:
    """Finds the gaps that the ends of walls leave. The rows are the x and y of each one's middle,
    and of the unit vector through it that points to the right."""
    found = []
    for wall in obstacles:
        for line in wall.lines:
            if fsum(length(b.x - a.x, b.y - a.y) for a, b in pairwise(line)) < SHORTEST_WALL:
                continue
            others = [
                (start, end, other.radius)
                for other in obstacles
                for start, end in segments(other)
                if not (start in line and end in line)
            ]
            for tip in (line[0], line[-1]) if others else ():
                gap, dx, dy = min(_gap(tip, wall.radius, *other) for other in others)
                if NARROWEST <= gap <= WIDEST:
                    half, side = wall.radius + gap / 2, 1 if dy >= 0 else -1
                    found.append((tip.x + dx * half, tip.y + dy * half, dy * side, -dx * side))
    return np.array(found, np.float64).reshape(-1, 4).T


def _gap(
    tip: Point, tip_radius: float, start: Point, end: Point, radius: float
) -> tuple[float, float, float]:
    """Returns the clear ground from a wall's end to a stretch of another, and the way across it."""
    along_x, along_y = end.x - start.x, end.y - start.y
    dx, dy = start.x - tip.x, start.y - tip.y
    square = along_x * along_x + along_y * along_y + TINY
    share = clamp(-(dx * along_x + dy * along_y) / square, 0, 1)
    dx, dy = dx + along_x * share, dy + along_y * share
    distance = length(dx, dy) + TINY
    return distance - tip_radius - radius, dx / distance, dy / distance
