"""A rival's send is announced, and then its monsters come."""

from components.config import Arrival
from components.ecs.rng import RngStreams
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.events import SendAnnounced, emit
from components.hero import Controls
from components.units import ticks
from components.versus import SENT_BY, Incoming, Versus
from data.content import Content
from systems import party
from systems.monsters import spawning
from systems.system import System
from systems.versus import sends
from systems.waves import formations


class ArrivalSystem(System):
    def run(self, tick: int) -> None:
        content, incoming = resource(Content), resource(Versus).incoming
        for _, controls in party.query_all(Controls):
            if (arrival := controls.input.arrival) and arrival.send in content.send:
                incoming.append(Incoming(arrival, tick + ticks(content.rules.versus.warning)))
                emit(SendAnnounced(arrival))
        has_room = resource(Monsters).count < content.rules.waves.most_monsters
        if incoming and incoming[0].lands <= tick and has_room:
            _land(incoming.popleft().arrival, tick)


def _land(arrival: Arrival, tick: int) -> None:
    rng = resource(RngStreams).stream("arrival", tick)
    for group in resource(Content).send[arrival.send].groups:
        count = sends.count_at(group, min(arrival.sent_at, tick))
        spawning.spawn_group(formations.group(group.monster, count, group.pattern, rng))
        SENT_BY.values[-count:] = arrival.sender + 1
