"""Watchfires burn down while a wave lasts, unless a hero stands by to feed them."""

from components.ecs.world import query, resource
from components.events import WatchfireChanged, emit
from components.siege import Siege
from components.siege_maps import Watchfire
from components.units import TICKS_PER_SECOND
from components.waves import WaveState
from systems import party
from systems.maths import clamp, length
from systems.system import System


class WatchfireSystem(System):
    period = 6

    def run(self, tick: int) -> None:
        if not ((rules := resource(Siege).map.watchfires) and resource(WaveState).wave):
            return
        seconds, heroes = self.period / TICKS_PER_SECOND, [*map(party.position, party.standing())]
        for _, fire in query(Watchfire):
            fed = any(length(x - fire.x, y - fire.y) <= rules.reach for x, y in heroes)
            change = seconds / rules.seconds if fed else -seconds / rules.burns
            was_lit, fire.flame = fire.flame > 0, clamp(fire.flame + change, 0.0, 1.0)
            if was_lit != (fire.flame > 0):
                emit(WatchfireChanged(fire.x, fire.y, not was_lit))
