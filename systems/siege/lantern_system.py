"""Ends the run when the lantern has no health left."""

from components.ecs.world import resource
from components.run import RunStatus
from components.siege import Siege
from systems import outcome
from systems.siege import structures
from systems.system import System


class LanternSystem(System):
    def run(self, tick: int) -> None:
        if not (structures.health_fraction(resource(Siege).lantern) or resource(RunStatus).outcome):
            outcome.end_run()
