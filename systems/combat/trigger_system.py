"""Lets triggers answer what has happened. What they cause waits for the next tick."""

from components.combat import CombatQueues
from components.ecs.world import resource
from systems.combat import triggers
from systems.system import System


class TriggerSystem(System):
    def run(self, tick: int) -> None:
        queues = resource(CombatQueues)
        happenings, queues.trigger_events = queues.trigger_events, []
        for happening in happenings:
            triggers.dispatch(happening)
