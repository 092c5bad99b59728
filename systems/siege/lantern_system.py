"""The run is lost when the lantern goes out."""

from components.ecs.world import optional_resource, resource
from components.siege import Siege
from components.waves import WaveState
from systems.siege import structures
from systems.system import System
from systems.waves import wave_progress


class LanternSystem(System):
    def run(self, tick: int) -> None:
        if (
            (siege := optional_resource(Siege))
            and not structures.health_fraction(siege.lantern)
            and not resource(WaveState).outcome
        ):
            wave_progress.end_run()
