"""Sets off broken breakables' blasts once their warning has run out."""

from components.ecs.spawn import despawn
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.events import BlastLanded, emit
from components.ground import PendingBlast
from systems.combat.knockback import knock_back
from systems.ground import breakables, harm, site
from systems.system import System


class BlastSystem(System):
    period, offset = 2, 0

    def run(self, tick: int) -> None:
        allies, monsters = resource(Allies), resource(Monsters)
        for entity, pending in query(PendingBlast):
            blast, area = site.current().breakables[pending.id].blast, pending.area
            if tick < pending.lands or not blast:
                continue
            despawn(entity)
            caught = area.covers(monsters.x, monsters.y, monsters.size).nonzero()[0]
            harm.deal(blast, area.covers(allies.x, allies.y, 0.0).nonzero()[0], caught, False)
            if blast.knockback and blast.affects != "heroes":
                knock_back(caught, area.x, area.y, blast.knockback)
            breakables.hit_area(pending.hero, area)
            breakables.light_fuses(area)
            emit(BlastLanded(pending.id, area))
