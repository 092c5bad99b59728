"""Breakables send monsters only while a wave is arriving, or it might never end."""

from components.ecs.world import query, resource
from components.ground import Breakable
from components.units import NEVER
from components.waves import WaveState
from systems.system import System


class SendingLimitSystem(System):
    period = 10

    def run(self, tick: int) -> None:
        if not resource(WaveState).arrivals:
            for _, one in query(Breakable):
                one.sends_at = NEVER
