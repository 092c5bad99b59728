"""Casts what triggers have queued, as many as a tick can afford."""

from components.combat import Cast, CombatQueues
from components.ecs.tables import Monsters
from components.ecs.world import resource
from data.content import Content
from data.schema import shapes
from systems.combat import aiming, casting, spells, targets
from systems.system import System


class CastSystem(System):
    def run(self, tick: int) -> None:
        queue = resource(CombatQueues).casts
        if not queue:
            return
        rules = resource(Content).rules.combat
        for _ in range(min(len(queue), rules.casts_per_tick)):
            cast = queue.popleft()
            if cast.spell.hostile:
                casting.begin(cast, rules.blow_windup)
            else:
                casting.begin(_aimed(cast))


def _aimed(cast: Cast) -> Cast:
    """Aims a cast that has no direction at the nearest monster, if its shape needs a target."""
    shape = cast.spell.skill.shape
    in_place = isinstance(shape, shapes.Placed) and (shape.at == "self" or cast.ignored_entity)
    if in_place or not aiming.needs_target(shape) or (cast.x, cast.y) != (cast.aim_x, cast.aim_y):
        return cast
    row = targets.nearest(cast.x, cast.y, spells.reach(cast.spell), ignored=cast.ignored_entity)
    if row is None:
        return cast
    monsters = resource(Monsters)
    return cast._replace(aim_x=monsters.x.item(row), aim_y=monsters.y.item(row))
