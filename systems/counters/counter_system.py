"""Counters decay, or refill."""

from components.counters import Counters
from components.ecs.world import resource
from components.units import TICKS_PER_SECOND
from data.content import Content
from systems import party
from systems.maths import clamp
from systems.system import System


class CounterSystem(System):
    period, offset = 6, 5

    def run(self, tick: int) -> None:
        kinds = resource(Content).counter
        for _, counters in party.query(Counters):
            for name, value in counters.values.items():
                if tick >= counters.rests_until.get(name, 0):
                    lost = kinds[name].decay * self.period / TICKS_PER_SECOND
                    counters.values[name] = clamp(value - lost, 0.0, kinds[name].most)
