"""Casts what triggers have queued, as many as a tick can afford."""

from components.combat import Cast, Fray
from components.store.crowd import Monsters
from components.world import only
from data.content import Content
from data.schema import shapes
from systems.rules.combat import casting, spells, targets
from systems.system import System


class CastSystem(System):
    def run(self, tick: int) -> None:
        queue = only(Fray).casts
        if not queue:
            return
        rules = only(Content).rules.combat
        for _ in range(min(len(queue), rules.casts_per_tick)):
            cast = queue.popleft()
            if cast.spell.hostile:
                casting.begin(cast, rules.blow_windup)
            else:
                casting.begin(_aimed(cast))


def _aimed(cast: Cast) -> Cast:
    """A cast with nowhere to go turns to the nearest monster, if its shape needs a target."""
    shape = cast.spell.skill.shape
    on_the_spot = isinstance(shape, shapes.Placed) and (shape.at == "self" or cast.skips)
    if on_the_spot or (cast.x, cast.y) != (cast.aim_x, cast.aim_y):
        return cast
    row = targets.nearest(cast.x, cast.y, spells.reach(cast.spell), but=cast.skips)
    if row is None:
        return cast
    monsters = only(Monsters)
    return cast._replace(aim_x=monsters.x.item(row), aim_y=monsters.y.item(row))
