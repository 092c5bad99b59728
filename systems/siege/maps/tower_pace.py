"""Says how a map's hazards and watchfires change the pace of a tower."""

from components.ecs.world import query, resource
from components.ground import Hazard
from components.siege import Siege
from components.siege_maps import Watchfire
from systems.ground.terrain import cell
from systems.maths import length


def pace_at(x: float, y: float) -> float:
    """Returns how fast a tower at this place shoots just now, where 1 is as usual."""
    battlefield, pace = resource(Siege).map, 1.0
    if rules := battlefield.watchfires:
        near = [f for _, f in query(Watchfire) if length(f.x - x, f.y - y) <= rules.radius]
        if near and not any(fire.flame for fire in near):
            return 0.0
    for _, hazard in query(Hazard):
        factor = battlefield.hazards[hazard.id].tower_pace
        if factor != 1 and hazard.state == "on" and hazard.cells.item(cell(x, y)):
            pace *= factor
    return pace
