"""The base classes of systems."""

from time import perf_counter
from typing import ClassVar

import esper

from components.choices import Choice, PendingChoices
from components.ecs.world import resource
from components.hero import Hero
from components.run import Profiler, RunStatus
from systems import party


class System(esper.Processor):
    """One step of a tick. It keeps no state. A slow one runs every `period` ticks, and `offset`
    spreads those over different ticks."""

    period: ClassVar[int] = 1
    offset: ClassVar[int] = 0

    def process(self, tick: int) -> None:
        if tick % self.period != self.offset:
            return
        if (seconds := resource(Profiler).seconds) is None:
            self.run(tick)
        else:
            name, start = type(self).__name__, perf_counter()
            self.run(tick)
            seconds[name] = seconds.get(name, 0) + perf_counter() - start

    def run(self, tick: int) -> None:
        raise NotImplementedError


class ChoiceSystem(System):
    """Opens one kind of choice, for each hero who has none open."""

    def run(self, tick: int) -> None:
        for hero, pending in party.query_all(PendingChoices):
            if not (pending.open or resource(RunStatus).outcome):
                pending.open = self.next_choice(hero, pending)

    def next_choice(self, hero: Hero, pending: PendingChoices) -> Choice | None:
        raise NotImplementedError
