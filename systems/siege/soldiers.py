"""Posts a tower's soldiers on the lane, and turns monsters on them."""

import esper
import numpy as np

from components.ecs.spawn import despawn, spawn_creatures
from components.ecs.table import Floats, Mask
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.monsters import Bestiary
from components.run import Clock
from components.siege import Siege, SiegeTraits, Soldier, Tower
from data.content import Content
from data.schema.fields import at
from systems.combat import spells
from systems.maths import TINY, direction, fanned, length
from systems.siege import structures
from systems.stats.stat_values import stat

SPREAD = 8.0
"""How far each stands from the middle of its squad."""
BLOCKS_WITHIN = 22.0
"""A soldier stops a monster whose body is this near."""


def muster_all() -> None:
    """Replaces every soldier with a fresh one, of its tower as that now is."""
    for entity, _ in list(query(Soldier)):
        despawn(entity)
        # Its row stays until the end of the next tick, and a pause has no ticks.
        esper.remove_component(entity, Soldier)
    for entity, tower in query(Tower):
        muster(entity, tower)


def muster(entity: int, tower: Tower) -> None:
    """Puts a standing tower's soldiers at their posts, if it has any."""
    squad = structures.form_of(tower.id, tower.branch).soldiers
    if not (squad and structures.health_fraction(entity)):
        return
    x, y = _rally_point(entity, spells.reach(tower.spell))
    health = max(1.0, at(squad.health, tower.level) * stat(tower.owner, "tower_health"))
    body = {"health": health, "max_health": health, "size": resource(Content).rules.hero.size}
    for angle in fanned(spells.counted(tower.spell, squad.count, "summons"), 360):
        dx, dy = direction(angle + 60)
        post = x + dx * SPREAD, y + dy * SPREAD
        [soldier] = spawn_creatures(resource(Allies), 1, *post, **body)
        esper.add_component(soldier, Soldier(entity, *post, int(at(squad.blocks, tower.level))))


def block(dx: Floats, dy: Floats) -> Mask:
    """Turns the walkers nearest to each soldier on it, by changing their heading, target and
    distance. Returns who they are."""
    allies, monsters = resource(Allies), resource(Monsters)
    blocked = np.zeros(monsters.count, np.bool_)
    if not (squads := query(Soldier)):
        return blocked
    free = walkers()
    for entity, soldier in squads:
        if allies.health[row := allies.row(entity)] <= 0:
            continue
        to_x, to_y = allies.x[row] - monsters.x, allies.y[row] - monsters.y
        distance = np.sqrt(to_x * to_x + to_y * to_y)
        near = (free & (distance <= monsters.size + BLOCKS_WITHIN)).nonzero()[0]
        if len(near):
            rows = near[distance[near].argsort(kind="stable")[: soldier.blocks]]
            dx[rows], dy[rows] = to_x[rows], to_y[rows]
            monsters.target[rows], monsters.target_distance[rows] = entity, distance[rows]
            blocked[rows], free[rows] = True, False
    return blocked


def walkers() -> Mask:
    """Returns the monsters that are neither in the air, underground, nor bombarding."""
    monsters = resource(Monsters)
    above: Mask = monsters.hidden_until <= resource(Clock).tick
    above &= ~resource(Bestiary).flies[monsters.kind]
    above &= ~resource(SiegeTraits).bombards[monsters.kind]
    return above


def _rally_point(entity: int, reach: float) -> tuple[float, float]:
    """Returns the nearest point of a lane, or as near to it as the tower's range allows."""
    allies, lanes = resource(Allies), resource(Siege).segments
    x, y = allies.position(allies.row(entity))
    along = ((x - lanes.x) * lanes.dx + (y - lanes.y) * lanes.dy).clip(-lanes.length, 0)
    to_x, to_y = lanes.x + lanes.dx * along - x, lanes.y + lanes.dy * along - y
    nearest = int((to_x * to_x + to_y * to_y).argmin())
    dx, dy = to_x.item(nearest), to_y.item(nearest)
    share = min(1.0, reach / (length(dx, dy) + TINY))
    return x + dx * share, y + dy * share
