"""The conditions that ask where a hero stands."""

from components.ecs.world import query, resource
from components.ground import Hazard
from components.hero import Hero
from data.ground_grid import Segment, segments
from data.schema.stage import StageDef
from systems import party
from systems.feature import Words
from systems.ground.terrain import cell
from systems.maths import clamp, length


def _is_near_obstacle(hero: Hero, within: float) -> bool:
    x, y = party.position(hero)
    return any(
        _distance_to_segment(x, y, segment) <= obstacle.radius + within
        for obstacle in resource(StageDef).obstacles.values()
        for segment in segments(obstacle)
    )


def _distance_to_segment(x: float, y: float, segment: Segment) -> float:
    start, end = segment
    dx, dy, along_x, along_y = x - start.x, y - start.y, end.x - start.x, end.y - start.y
    square = along_x * along_x + along_y * along_y
    share = clamp((dx * along_x + dy * along_y) / square, 0.0, 1.0) if square else 0.0
    return length(dx - share * along_x, dy - share * along_y)


def _is_on_hazard(hero: Hero, _: bool) -> bool:
    place = cell(*party.position(hero))
    return any(one.state == "on" and one.cells.item(place) for _, one in query(Hazard))


WORDS = Words(conditions={"near_obstacle": _is_near_obstacle, "on_hazard": _is_on_hazard})
