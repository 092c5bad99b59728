"""The run is lost when the lantern goes out."""

from components.run import Night
from components.siege import Siege
from components.world import maybe, only
from systems.rules.night import waves
from systems.rules.siege import towers
from systems.system import System


class LanternSystem(System):
    def run(self, tick: int) -> None:
        if (siege := maybe(Siege)) and not towers.share(siege.lantern) and not only(Night).outcome:
            waves.end_run()
