"""Keeps the tally that the map's challenge asks for."""

from collections.abc import Callable

from components import events
from components.ecs.world import query, resource
from components.events import Event, EventQueue
from components.run import Clock, RunStatus
from components.siege import Siege, Tower
from components.siege_maps import ChallengeTally
from components.units import TICKS_PER_SECOND
from components.waves import WaveState
from data.schema.siege.maps import Tally
from systems.siege.maps import gates
from systems.system import System

_MEASURED: dict[Tally, Callable[[], float]] = {
    "towers": lambda: len(query(Tower)),
    "kinds": lambda: len({tower.id for _, tower in query(Tower)}),
    "spent": lambda: sum(tower.spent for _, tower in query(Tower)),
    "seconds": lambda: resource(Clock).tick // TICKS_PER_SECOND,
}
"""These keep the highest value that they have had during a wave."""
_COUNTED: dict[Tally, Callable[[Event], bool]] = {
    "wrecks": lambda e: isinstance(e, events.StructureDamaged) and e.fell and not e.lantern,
    "broken": lambda e: isinstance(e, events.BreakableBroken),
    "open_waves": lambda e: isinstance(e, events.WaveEnded) and gates.all_open(),
    "fires_out": lambda e: isinstance(e, events.WatchfireChanged) and not e.lit,
    "hero_hits": lambda e: isinstance(e, events.HeroHurt),
}
"""These count events."""


class ChallengeSystem(System):
    """It runs last, to see all of the tick's events."""

    def run(self, tick: int) -> None:
        challenge, tally = resource(Siege).map.challenge, resource(ChallengeTally)
        if not challenge or (resource(RunStatus).cleared_at or tick) < tick:
            return
        if counts := _COUNTED.get(challenge.tally):
            tally.amount += sum(map(counts, resource(EventQueue).events))
        elif resource(WaveState).wave:
            tally.amount = max(tally.amount, _MEASURED[challenge.tally]())
