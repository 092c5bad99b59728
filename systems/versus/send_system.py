"""The player pays for a send. Whoever runs the match carries it to the rival."""

from components.ecs.world import resource
from components.events import SendMade, emit
from components.hero import Controls
from components.units import ticks
from components.versus import Versus
from data.content import Content
from systems import party
from systems.loot import economy
from systems.system import System
from systems.versus import sends


class SendSystem(System):
    def run(self, tick: int) -> None:
        for _, controls in party.query_all(Controls):
            if (order := controls.input.send) and sends.can_send(order.send):
                versus, send = resource(Versus), resource(Content).send[order.send]
                versus.menace -= send.price
                versus.ready_at[order.send] = tick + ticks(send.cooldown)
                economy.earn(send.gold)
                emit(SendMade(order))
