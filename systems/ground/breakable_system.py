"""Heroes' shots hit breakables. Those with no hits left break, and the rest may send monsters."""

import numpy as np

from components.areas import Circle
from components.combat import ActionContext, CombatQueues, TriggerEvent
from components.ecs.spawn import despawn, spawn
from components.ecs.tables import Monsters, Shots
from components.ecs.world import query, resource
from components.events import BreakableBroken, emit
from components.ground import Breakable, PendingBlast
from components.units import ticks
from components.waves import SpawnGroup
from data.content import Content
from data.schema.ground import BreakableDef, SendsDef
from systems import party
from systems.combat import targets
from systems.combat.actions import perform
from systems.ground import breakables, site
from systems.maths import direction, fanned
from systems.monsters import spawning
from systems.system import System


class BreakableSystem(System):
    period = 2

    def run(self, tick: int) -> None:
        if not (standing := query(Breakable)):
            return
        if resource(Shots).count:
            _hit_by_shots([one for _, one in standing])
        for entity, one in standing:
            if not one.hits_left:
                _break(entity, one, site.current().breakables[one.id], tick)
            elif tick >= one.sends_at and (sends := site.current().breakables[one.id].sends):
                one.sends_at = tick + ticks(sends.every)
                _send(sends, one.body, tick)


def _hit_by_shots(standing: list[Breakable]) -> None:
    """A shot passes through unspent, as it does through chaff."""
    shots, (x, y, size) = resource(Shots), breakables.bodies(standing)[:, :, None]
    dx, dy, reach = shots.x - x, shots.y - y, shots.size + size
    touching = (dx * dx + dy * dy <= reach * reach) & (shots.hostile == 0)
    for index in dict.fromkeys(touching.nonzero()[0].tolist()):
        breakables.hit(standing[index], party.heroes()[shots.seat[touching[index].argmax()]])


def _break(entity: int, broken: Breakable, kind: BreakableDef, tick: int) -> None:
    hero, (x, y, _) = broken.hit_by or party.leader(), broken.body
    despawn(entity)
    emit(BreakableBroken(broken.id, x, y))
    if kind.blast:
        area, lands = Circle(x, y, kind.blast.radius), tick + ticks(kind.blast.warning)
        spawn(PendingBlast(broken.id, area, tick, lands, hero))
    target = targets.at_point(x, y)._replace(entities=np.array([entity]), health_share=np.zeros(1))
    perform(kind.do, ActionContext(hero, site.key(), targets=target))
    resource(CombatQueues).trigger_events.append(TriggerEvent("break", hero, None, target))


def _send(sends: SendsDef, body: Circle, tick: int) -> None:
    """Naming a hero as their summoner keeps them from carrying the wave's loot."""
    room = resource(Content).rules.waves.most_monsters - resource(Monsters).count
    if (count := min(sends.count, room)) > 0:
        x, y = np.array([direction(tick + angle) for angle in fanned(count, 360)]).T * body.radius
        group = SpawnGroup(sends.monster, body.x + x, body.y + y)
        spawning.spawn_group(group, summoner=party.leader().entity)
