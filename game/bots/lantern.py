"""Where a practised bot takes a lantern that can be carried."""

from components.stage import Light
from data.schema.stage import CircleDef, LightDef
from game.view import View
from systems.maths import clamp, length

Point = tuple[float, float]
SHORT_OF_THE_LIMIT = 14.0
"""It stops this far before the line at which it would have to leave the lantern."""
WORTH_MOVING, ARRIVED = 70.0, 25.0
"""It lifts the lantern for a place at least this far off, and sets it down within this."""


def destination(view: View, flasks: list[Point], advances: bool, retreats: bool) -> Point | None:
    """Returns where it wants the lantern, or None if it should stand where it is. That is on one
    of these flasks, by a boss that hides in the dark, forward where trips are short, or back."""
    light, rules = view.light, view.stage and view.stage.light
    if not (light and rules and (circle := rules.circle)) or view.config.anchored:
        return None
    if light.carrier not in (None, view.hero) or any(f.carrier is view.hero for f in view.flasks()):
        return None
    limit = circle.right - SHORT_OF_THE_LIMIT
    if flasks:
        return _to_flask(view, light, rules, circle, flasks)
    if light.drinkers:
        return None
    hiding = [view.monsters.row_of[entity] for entity, boss in view.bosses() if boss.shrouded]
    x, y = (limit if advances else rules.lantern.x + rules.pour_radius), 0.0
    if hiding and not retreats:
        x = clamp(view.monsters.x.item(hiding[0]) - circle.low_radius / 2, view.bounds.left, limit)
        y = view.monsters.y.item(hiding[0]) / 2
    elif advances:
        x -= circle.low_radius / 2
    elif not retreats:
        return None
    far = length(x - light.x, y - light.y) > (ARRIVED if light.carrier else WORTH_MOVING)
    return (x, y) if far else None


def _to_flask(
    view: View, light: Light, rules: LightDef, circle: CircleDef, flasks: list[Point]
) -> Point | None:
    """It takes the lantern to the nearest flask if that is quicker than fetching the flask."""
    x, y = min(flasks, key=lambda flask: length(flask[0] - light.x, flask[1] - light.y))
    limit, here = circle.right - SHORT_OF_THE_LIMIT, view.position
    if x > limit + rules.pour_radius / 2:
        return None
    between = length(x - light.x, y - light.y)
    carrying = length(light.x - here.x, light.y - here.y) + between / max(circle.carrier_pace, 0.01)
    fetching = length(x - here.x, y - here.y) + between
    return (min(x, limit), y) if light.carrier or carrying < fetching else None
