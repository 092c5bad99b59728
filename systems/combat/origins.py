"""Starts a cast from where its skill says: the caster, or one of the field's lights."""

from components.combat import Cast
from systems import feature


def started(cast: Cast) -> list[Cast]:
    """Returns one cast for each place that it starts from."""
    origin = cast.spell.skill.origin
    if origin == "caster":
        return [cast]
    places = [place for one in feature.active() for place in one.origins(origin, cast)]
    if not places:
        places = [(cast.aim_x, cast.aim_y) if origin == "light_edge" else (cast.x, cast.y)]
    return [cast._replace(x=x, y=y) for x, y in places]
