"""Opens the build screen of a Siege's pause, once its drafts are answered."""

from components.choices import PendingChoices
from components.ecs.world import optional_resource, resource
from components.siege import Siege
from components.waves import WaveState
from systems.siege import build_phase
from systems.system import System


class BuildSystem(System):
    def run(self, tick: int) -> None:
        planned = (siege := optional_resource(Siege)) and siege.phase == "plan"
        if planned and not (resource(PendingChoices).open or resource(WaveState).outcome):
            resource(PendingChoices).open = build_phase.build_choice()
