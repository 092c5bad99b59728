"""Fires triggers on this tick's events. What they cause waits for the next tick."""

from components.combat import CombatQueues
from components.ecs.world import resource
from systems.combat import triggers
from systems.system import System


class TriggerSystem(System):
    def run(self, tick: int) -> None:
        queues = resource(CombatQueues)
        events, queues.trigger_events = queues.trigger_events, []
        for event in events:
            triggers.dispatch(event)
