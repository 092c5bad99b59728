"""What every system is."""

from typing import ClassVar

import esper


class System(esper.Processor):
    """Keeps no state. Slow ones run every `period` ticks, spread out by their `offset`."""

    period: ClassVar[int] = 1
    offset: ClassVar[int] = 0

    def process(self, tick: int) -> None:
        if tick % self.period == self.offset:
            self.run(tick)

    def run(self, tick: int) -> None:
        raise NotImplementedError
