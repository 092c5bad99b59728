"""Counters decay, refill, or keep up with what they follow."""

from components.counters import Counters
from components.ecs.world import resource
from components.units import TICKS_PER_SECOND
from data.content import Content
from systems import party
from systems.counters import counter_values
from systems.maths import clamp
from systems.stats import conditions
from systems.system import System


class CounterSystem(System):
    period, offset = 6, 5

    def run(self, tick: int) -> None:
        kinds = resource(Content).counter
        for hero, counters in party.query(Counters):
            for name, value in counters.values.items():
                if follows := kinds[name].follows:
                    counters.values[name] = min(conditions.measure(hero, follows), kinds[name].most)
                elif kinds[name].gold:
                    counters.values[name] = counter_values.value(name, hero)
                elif tick >= counters.rests_until.get(name, 0):
                    lost = kinds[name].decay * self.period / TICKS_PER_SECOND
                    counters.values[name] = clamp(value - lost, 0.0, kinds[name].most)
